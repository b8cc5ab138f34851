#pragma once

#include <cstddef>
#include <vector>

#include "input/model/values.hpp"
#include "input/solve/estimate.hpp"

namespace judge::input {

/// What is left of `range` for the next value of a single number, given the values before it. Only values
/// that surely lead to no valid input are cut, and only from the ends.
Interval trim(const Syntax& syntax, const Values& values, Id variable, Interval range);

/// How far a variable can go with nothing drawn yet, if it goes there every time and all stay within
/// `limits`.
Interval reach_of(const Syntax& syntax, const std::vector<Interval>& limits, Id variable);
std::vector<Interval> bounds_of_all(const Syntax& syntax);

/// Cuts the ends of a name's range (for text, of its lengths) where interval arithmetic proves a guard false.
class Trimmer {
 public:
  Trimmer(const Syntax& syntax, const Values& values) : estimator(syntax, values), syntax_(syntax) {}

  /// Turns to the field's name at that position, which is about to be drawn.
  void aim(const Field& field, std::size_t name);
  /// Turns to a variable, with nothing drawn.
  void aim_from_start(Id variable);

  bool refutes(const Interval& trial);
  /// Whether the guard fails whatever is still to be drawn.
  bool fails(const Guard& guard);
  bool surely_runs(const Block& block);

  Interval trim_low(Interval range) { return trim_end(std::move(range), 1); }
  Interval trim_high(Interval range) { return trim_end(std::move(range), -1); }
  Interval trim(Interval range) { return trim_high(trim_low(std::move(range))); }

  Estimator estimator;
  const std::vector<Integer>* allowances = nullptr;  ///< By total: what is left of it. By default, all.
  bool every_time = false;                           ///< The name takes such a value in each repetition.
  const Guard* failed_guard = nullptr;               ///< The latest to fail.

 private:
  Interval trim_end(Interval range, int inwards);
  bool applies(const Guard& guard) const;

  const Syntax& syntax_;
  const Field* field_ = nullptr;
  Id variable_ = 0;
};

}  // namespace judge::input
