#pragma once

#include <cstddef>
#include <vector>

#include "input/draw/random.hpp"
#include "input/model/domain.hpp"

namespace judge::input {

// Each changes a list of values from the domain as little as it must, and does its best if it cannot succeed.

/// Makes the highest value occur once, or with `direction` -1 the lowest.
void make_extreme_unique(std::vector<Integer>& list, const Domain& domain, int direction, Random& random);
void break_runs(std::vector<Integer>& list, const Domain& domain, const Integer& longest, Random& random);
/// Spreads the shortfall or excess over the list. With `distinct`, the values stay different.
void fit_sum(std::vector<Integer>& list, const Domain& domain, const Interval& allowed, bool distinct,
             Random& random);

}  // namespace judge::input
