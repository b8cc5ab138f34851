#pragma once

#include "input/model/expression.hpp"

namespace judge::input {

/// The condition with like terms cancelled in each comparison. Interval arithmetic cannot see that n <= n-1
/// never holds, but it can see that 1 <= 0 does not.
Expr cancel_like_terms(const Expr& condition);

/// The expression with `value` wherever the index name stood.
Expr substitute_index(const Expr& expr, Id index, const Expr& value);
bool mentions_index(const Expr& expr, Id index);

}  // namespace judge::input
