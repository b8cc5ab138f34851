#include "compare/compare.hpp"

#include "compare/comparison.hpp"

namespace judge::compare {
namespace {

Rules rules_for(const Options& options) {
  Rules rules{.ignore_case = options.ignore_case};
  if (options.mode == Mode::exact) rules.spacing = Spacing::exact;
  if (options.mode == Mode::lines || options.mode == Mode::unordered_lines) rules.spacing = Spacing::lines;
  if (options.tolerance) rules.tolerance = {*options.tolerance, *options.tolerance};
  return rules;
}

std::optional<Unit> reordered_unit(Mode mode) {
  if (mode == Mode::unordered_lines) return Unit::line;
  if (mode == Mode::unordered_tokens) return Unit::token;
  return std::nullopt;
}

}  // namespace

std::optional<Difference> compare(const Blob& expected, const Blob& actual, const Options& options,
                                  Hints hints) {
  const Blob::View answer = expected.view();
  const Blob::View output = actual.view();
  std::optional<Difference> difference = find_difference(
      {Cursor(answer), Cursor(output), rules_for(options), reordered_unit(options.mode)}, hints);
  expected.check_unchanged();
  actual.check_unchanged();
  return difference;
}

}  // namespace judge::compare
