#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>

#include "base/error.hpp"

namespace judge::input {

/// How large a random input is: counts and lengths come from their lowest `steps` + 1 feasible values.
struct Size {
  std::uint64_t steps = 5;

  static constexpr Size max() { return {std::numeric_limits<std::uint64_t>::max()}; }
  bool is_max() const { return *this == max(); }
  auto operator<=>(const Size&) const = default;  // NOLINT(modernize-use-nullptr)
};

/// Reads "10", "1e5" or "max".
Size parse_size(std::string_view text, const Location& where = {});
std::string to_string(Size size);

/// For input `position` (from 0) of `count`: a single input is small, and several rise from tiny to max.
Size rising_size(std::size_t position, std::size_t count);
/// For run `run` (from 0) of a search: a hundred tiny inputs, then small and large ones in turn.
Size search_size(std::uint64_t run);

}  // namespace judge::input
