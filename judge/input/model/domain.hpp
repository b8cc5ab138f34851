#pragma once

#include <vector>

#include "input/model/values.hpp"

namespace judge::input {

/// The numbers that a field allows: the union of its options.
class Domain {
 public:
  Domain() = default;
  /// Reuses the memory, since this runs for every repetition of a block.
  void evaluate(const Field& field, const Values& values);
  void assign(const Interval& interval) { parts_.assign(interval.empty() ? 0 : 1, interval); }
  void clip(const Interval& interval);
  void remove(const Integer& value);

  bool empty() const { return parts_.empty(); }
  bool contains(const Integer& value) const {
    for (const Interval& part : parts_) {
      if (part.contains(value)) return true;
    }
    return false;
  }
  Integer count() const;
  const std::vector<Interval>& parts() const { return parts_; }  ///< Ascending, apart and not empty.

  // These need a domain that is not empty.
  Interval span() const { return {parts_.front().low, parts_.back().high}; }
  Integer at(Integer rank) const;  ///< The value with that many below it.
  Integer rank_of(
      const Integer& value) const;  ///< Of the first value that is not below it, else of the last.

 private:
  std::vector<Interval> parts_;
};

}  // namespace judge::input
