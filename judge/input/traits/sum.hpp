#pragma once

#include "input/traits/trait.hpp"

namespace judge::input {

/// Spreads the shortfall or excess over the list, to meet its `sum` and its allowance.
void fit_sum(const TraitList& drawn, Random& random);

}  // namespace judge::input
