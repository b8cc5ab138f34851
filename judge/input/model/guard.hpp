#pragma once

#include <optional>
#include <string>

#include "input/model/expression.hpp"

namespace judge::input {

/// A condition that some construct puts on earlier numbers, such as "n <= 5" for `a[n]: 1..5 distinct`.
struct Guard {
  Expr condition;
  Span span;                ///< Of the construct.
  std::string need;         ///< "'distinct' needs n values"
  std::optional<Id> block;  ///< The nearest block around the construct.
};

}  // namespace judge::input
