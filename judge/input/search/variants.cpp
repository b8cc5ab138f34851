#include "input/search/variants.hpp"

#include <algorithm>
#include <utility>

#include "input/search/rule.hpp"
#include "input/search/subtests.hpp"
#include "input/solve/analyse.hpp"
#include "input/solve/counts.hpp"
#include "input/solve/trim.hpp"

namespace judge::input::search {
namespace {

/// Nothing if the change plainly leaves no input.
std::optional<Syntax> analysed_again(Syntax syntax) {
  try {
    analyse_constraints(syntax);
    return syntax;
  } catch (const Error&) {
    return std::nullopt;
  }
}

std::optional<Syntax> with_range(Syntax syntax, Id variable, const Interval& range) {
  syntax.variables[variable].narrowed = range;
  return analysed_again(std::move(syntax));
}

Syntax with_bounds_as_shapes(const Syntax& written) {
  Syntax syntax = written;
  for (const Field& field : syntax.fields) {
    const bool is_many = field.list != ListKind::none && !field.is_text;
    const Expr* bound = is_many ? name_give_or_take(field.options[0].numbers.high) : nullptr;
    if (bound == nullptr || bound->op != Op::variable) continue;
    Variable& variable = syntax.variables[bound->id];
    const Field& declared = syntax.fields[variable.fields[0]];
    if (declared.row != field.row && declared.extents.empty() && !declared.is_text && declared.scale == 0 &&
        variable.bounds.low >= 0 && variable.pin == Pin::none)
      variable.is_shape = true;
  }
  return analysed_again(std::move(syntax)).value_or(written);
}

std::optional<Syntax> with_subtests(Syntax syntax, const SubTestBlock& subtests, std::size_t count) {
  // Not an override: a part may have fewer sub-tests than a whole input.
  if (subtests.count) syntax.variables[*subtests.count].narrowed.reset();
  Range& range =
      subtests.count ? syntax.fields[0].options[0].numbers : syntax.blocks[subtests.block].extent.range;
  range.low = range.high = constant(count);
  return analysed_again(std::move(syntax));
}

}  // namespace

Variants::Variants(const Syntax& syntax)
    : written(with_counts_as_sums(syntax).value_or(syntax)), sized(with_bounds_as_shapes(written)) {
  constexpr std::size_t most_variants = 8;
  constexpr std::int64_t largest_batch = 32;
  const std::vector<Interval> bounds = bounds_of_all(sized);
  for (Id id = 0; id < bounds.size() && highest.size() < most_variants; ++id) {
    const Variable& variable = sized.variables[id];
    if (variable.type.rank != variable.depth || !(variable.is_shape || variable.type.is_text)) continue;
    const Interval reach = intersection(reach_of(sized, bounds, id), bounds[id]);
    if (reach.count() < 8) continue;
    if (auto low = with_range(sized, id, {reach.low, reach.low + 2})) lowest.push_back(std::move(*low));
    if (auto high = with_range(sized, id, {reach.high, reach.high})) highest.push_back(std::move(*high));
  }
  if (const std::optional<SubTestBlock> subtests = subtest_block_of(syntax)) {
    batch_size = std::clamp<std::int64_t>(subtests->most.clamped() / 8, 1, largest_batch);
    one_subtest = with_subtests(sized, *subtests, 1);
    batch = with_subtests(sized, *subtests, batch_size);
    if (one_subtest && batch) most_subtests = subtests->most.clamped();
  }
}

const Syntax& Variants::pick(Size size, Size number_size, Random& random) const {
  constexpr std::uint64_t moderate_size = 16;
  if (size.is_max() && !highest.empty() && random.one_in(2)) return random.pick(highest);
  if (size.steps >= moderate_size && lowest.size() > 1 && random.one_in(3)) return random.pick(lowest);
  return number_size.is_max() && random.one_in(4) ? written : sized;
}

}  // namespace judge::input::search
