#include "compare/comparison.hpp"

#include "compare/explain.hpp"
#include "compare/hints.hpp"
#include "compare/ordered.hpp"

namespace judge::compare {
namespace {

bool is_end(const Cursor& text, const char* position) {
  return position == text.position() + text.rest().size();
}

std::optional<Difference> find_plain_difference(const Comparison& comparison) {
  const auto& [expected, actual, rules, any_order] = comparison;
  const auto mismatch = first_mismatch(expected, actual, rules);
  if (!mismatch) return std::nullopt;
  // No reordering mends a text that merely stops before the other does.
  if (!any_order || is_end(expected, mismatch->expected) || is_end(actual, mismatch->actual)) {
    return explain(expected, actual, *mismatch, rules);
  }
  const auto leftovers = pair_off(expected.rest(), actual.rest(), *any_order, rules);
  if (!leftovers) return std::nullopt;
  return explain(expected, actual, *leftovers, *any_order);
}

}  // namespace

std::optional<Difference> find_difference(const Comparison& comparison, Hints hints) {
  auto difference = find_plain_difference(comparison);
  if (difference && hints == Hints::wanted) difference->hint = hint_for(comparison, *difference);
  return difference;
}

}  // namespace judge::compare
