#pragma once

#include <cstdint>

namespace judge::input {

/// The seed of one run of a search. Searches with neighbouring seeds share none in their first million runs.
constexpr std::uint64_t search_seed(std::uint64_t seed, std::uint64_t run) { return seed * 1'000'000 + run; }

}  // namespace judge::input
