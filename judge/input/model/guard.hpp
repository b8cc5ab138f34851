#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "input/model/expression.hpp"

namespace judge::input {

/// A condition that some construct puts on earlier numbers, such as "n <= 5" for `a[n]: 1..5 distinct`.
struct Guard {
  /// With `total`, this is instead how much of that total the construct uses.
  Expr condition;
  Span span;         ///< Of the construct.
  std::string need;  ///< What messages say: "'distinct' needs n values in 1..5".
  /// The blocks around the construct. It binds a name outside one of them only if that block surely runs.
  std::vector<Id> blocks;
  std::optional<Id> alternative;  ///< The row of the construct, if that is an alternative.
  std::optional<Id> total;
  /// The guard is about all the repetitions of this block at once, so it says nothing about a single one.
  std::optional<Id> across;
};

}  // namespace judge::input
