#pragma once

#include <optional>
#include <string_view>

#include "compare/rules.hpp"

namespace judge::compare {

/// What may be reordered. Blank lines are not counted.
enum class Unit { token, line };

/// The first item of each text that found no partner in the other. One of the two may be empty.
struct Leftovers {
  std::string_view missing;
  std::string_view surplus;
};

/// Nothing if the items of the output can be paired off with those of the answer.
std::optional<Leftovers> pair_off(std::string_view expected, std::string_view actual, Unit unit,
                                  const Rules& rules);

}  // namespace judge::compare
