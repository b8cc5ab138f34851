#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "input/model/values.hpp"

namespace judge::input {

/// An interval that holds every value that an expression may yet take; nothing if no bound is known.
using Estimate = std::optional<Interval>;

/// Interval arithmetic part of the way through an input: names that have their value stand for it, and the
/// others for their ranges.
class Estimator {
 public:
  Estimator(const Syntax& syntax, const Values& values) : syntax_(syntax), values_(values) {}

  Estimate of(const Expr& expr);  ///< At the expression's own scale.
  Estimate of(const Expr& expr, int scale);
  /// Of the field's values, or for text its lengths.
  Estimate of(const Field& field);
  Estimate count_of(const Extent& extent);

  std::size_t position = 0;  ///< In the description. Names before it have their values.
  /// By variable, if tighter than its bounds.
  const std::vector<Interval>* limits = nullptr;
  std::optional<Id> variable;  ///< The one that stands for `trial`.
  Interval trial;
  std::size_t work = 0;  ///< Grows with the time spent.

 private:
  Estimate of_unknown(const Expr& expr);
  Estimate of_range(const Range& range, int scale);
  Estimate of_name(const Expr& reference);
  Estimate of_length(const Expr& sequence);
  Estimate of_list_size(const Expr& list, int levels);
  Estimate of_aggregate(const Expr& call);
  Estimate of_elements(const Expr& list);
  Interval of_chain(const Expr& chain);
  Interval truth_of(const Expr& expr);
  const Interval& limit_of(const Expr& reference) const;

  const Syntax& syntax_;
  const Values& values_;
  int ranges_followed_ = 0;
};

}  // namespace judge::input
