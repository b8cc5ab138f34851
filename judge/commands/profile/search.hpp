#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "commands/profile/collisions.hpp"
#include "commands/profile/timer.hpp"
#include "grade/context.hpp"

namespace judge::commands::profile {

struct Slowest {
  Blob input;
  std::string origin;  ///< How it was made: "ascending, n=200000".
  Timing timing;
};

/// Times a uniformly random input at the bounds. Throws an Error if none is to be had within about the
/// budget.
Slowest time_large_input(const Timer& timer, Duration budget);

/// From fewer inputs than this, no slow one means nothing.
inline constexpr std::size_t fewest_telling_inputs = 12;

struct SlowestSearch {
  Slowest slowest;
  std::size_t inputs = 1;
  bool ran_out_of_inputs = false;
  std::vector<std::string> notes;  ///< On what it could not do.
};

/// Looks for a valid input that is slower than `first`. Any failure, TLE above all, ends the search.
SlowestSearch find_slowest(const grade::Context& context, const Timer& timer, const Slowest& first,
                           const FindCollisions& find_collisions, Duration budget);

}  // namespace judge::commands::profile
