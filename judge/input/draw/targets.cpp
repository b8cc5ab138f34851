#include "input/draw/targets.hpp"

#include <algorithm>

#include "input/model/limits.hpp"
#include "input/solve/trim.hpp"

namespace judge::input {
namespace {

std::vector<Interval> in_turn(const Syntax& syntax, const std::vector<Id>& shapes) {
  std::vector<Interval> targets = bounds_of_all(syntax);
  for (const Id id : shapes) {
    const Interval reach = reach_of(syntax, targets, id);
    if (!reach.empty()) targets[id] = {reach.high, reach.high};
  }
  return targets;
}

std::vector<Interval> capped_at(const Syntax& syntax, const std::vector<Id>& shapes, const Integer& cap) {
  std::vector<Interval> targets = bounds_of_all(syntax);
  for (const Id id : shapes) targets[id].low = targets[id].nearest(cap);
  return targets;
}

std::vector<Interval> under_common_cap(const Syntax& syntax, const std::vector<Id>& shapes) {
  const Values nothing(syntax);
  Trimmer trimmer(syntax, nothing);
  std::int64_t fits = 0;
  for (std::int64_t too_high = limits::input_bytes + 1; too_high - fits > 1;) {
    const std::int64_t cap = (fits + too_high) / 2;
    const std::vector<Interval> targets = capped_at(syntax, shapes, cap);
    trimmer.estimator.limits = &targets;
    const auto fails = [&](const Guard& guard) { return !guard.alternative && trimmer.fails(guard); };
    (std::any_of(syntax.guards.begin(), syntax.guards.end(), fails) ? too_high : fits) = cap;
  }
  return capped_at(syntax, shapes, fits);
}

}  // namespace

std::vector<Interval> choose_targets(const Syntax& syntax, Random& random) {
  constexpr std::size_t most_shapes = 32;
  std::vector<Id> shapes;
  for (Id id = 0; id < syntax.variables.size() && shapes.size() < most_shapes; ++id) {
    const Variable& variable = syntax.variables[id];
    if (variable.is_shape && variable.type.rank == variable.depth &&
        !syntax.fields[variable.fields[0]].in_alternative)
      shapes.push_back(id);
  }
  const std::uint64_t strategy = random.below(3);
  if (strategy == 2) return under_common_cap(syntax, shapes);
  if (strategy == 1) std::reverse(shapes.begin(), shapes.end());
  return in_turn(syntax, shapes);
}

}  // namespace judge::input
