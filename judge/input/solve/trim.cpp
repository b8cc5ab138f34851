#include "input/solve/trim.hpp"

#include <algorithm>
#include <utility>

namespace judge::input {

Interval trim(const Syntax& syntax, const Values& values, Id variable, Interval range) {
  const std::vector<Id>& fields = syntax.variables[variable].fields;
  if (fields.size() > 1) return range;
  const Field& field = syntax.fields[fields[0]];
  Trimmer trimmer(syntax, values);
  trimmer.aim(field,
              std::find(field.variables.begin(), field.variables.end(), variable) - field.variables.begin());
  return trimmer.trim(std::move(range));
}

Interval reach_of(const Syntax& syntax, const std::vector<Interval>& limits, Id variable) {
  const Values nothing(syntax);
  Trimmer trimmer(syntax, nothing);
  trimmer.estimator.limits = &limits;
  trimmer.every_time = true;
  trimmer.aim_from_start(variable);
  return trimmer.trim(limits[variable]);
}

std::vector<Interval> bounds_of_all(const Syntax& syntax) {
  std::vector<Interval> bounds;
  bounds.reserve(syntax.variables.size());
  for (const Variable& variable : syntax.variables) bounds.push_back(variable.bounds);
  return bounds;
}

void Trimmer::aim(const Field& field, std::size_t name) {
  field_ = &field;
  variable_ = field.variables[name];
  estimator.variable = variable_;
  estimator.position = field.names[name].begin;
}

void Trimmer::aim_from_start(Id variable) {
  const std::vector<Id>& fields = syntax_.variables[variable].fields;
  field_ = fields.size() == 1 ? &syntax_.fields[fields[0]] : nullptr;
  variable_ = variable;
  estimator.variable = variable;
  estimator.position = 0;
}

bool Trimmer::applies(const Guard& guard) const {
  if (!field_ || (guard.alternative && *guard.alternative != field_->row)) return false;
  if (every_time || !guard.total) return true;
  // One value tells nothing of the others in its array, or in the other repetitions.
  return field_->extents.empty() && !(guard.across && is_inside(*field_, syntax_.blocks[*guard.across]));
}

bool Trimmer::surely_runs(const Block& block) {
  const Estimate count = estimator.count_of(block.extent);
  return count && count->low >= 1;
}

bool Trimmer::fails(const Guard& guard) {
  const Estimate value = estimator.of(guard.condition);
  if (!value) return false;
  if (guard.total) {
    const Total& total = syntax_.totals[*guard.total];
    const Integer& allowance = allowances ? (*allowances)[*guard.total] : total.limit;
    if (rescale(value->low, guard.condition.type.scale, total.scale) <= allowance) return false;
  } else if (*value != Interval{}) {
    return false;
  }
  for (const Id id : guard.blocks) {
    const Block& block = syntax_.blocks[id];
    if (!(field_ && is_inside(*field_, block)) && !surely_runs(block)) return false;
  }
  failed_guard = &guard;
  return true;
}

bool Trimmer::refutes(const Interval& trial) {
  estimator.trial = trial;
  const std::vector<Id>& guards = syntax_.guards_of[variable_];
  return std::any_of(guards.begin(), guards.end(),
                     [&](Id id) { return applies(syntax_.guards[id]) && fails(syntax_.guards[id]); });
}

Interval Trimmer::trim_end(Interval range, int inwards) {
  constexpr int most_rounds = 8;
  constexpr std::size_t most_work = 2'000'000;
  const std::size_t work_limit = estimator.work + most_work;
  Integer& end = inwards > 0 ? range.low : range.high;
  const auto can_cut = [&](const Integer& count) {
    const Integer last = end + (count - 1) * inwards;
    return estimator.work < work_limit && refutes(inwards > 0 ? Interval{end, last} : Interval{last, end});
  };
  for (int round = 0; round < most_rounds && !range.empty() && can_cut(1); ++round) {
    Integer cut = 1;
    Integer too_many = range.count();
    if (can_cut(too_many)) cut = too_many;
    // Most cuts are short, so gallop first and then bisect.
    for (bool galloping = true; too_many - cut > 1 && estimator.work < work_limit;) {
      const Integer halfway = (cut + too_many) / 2;
      const Integer count = galloping ? std::min(cut * (cut + 1), halfway) : halfway;
      const bool refuted = can_cut(count);
      (refuted ? cut : too_many) = count;
      galloping = galloping && refuted;
    }
    end += cut * inwards;
  }
  return range;
}

}  // namespace judge::input
