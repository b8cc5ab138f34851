#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "bug.hpp"
#include "input/description.hpp"

namespace judge::planted {

struct Catch {
  std::size_t runs = 0;  ///< Distinct inputs, the failing one included.
  std::string input;
};

/// Draws inputs at the sizes that `judge stress` does, until one shows the bug.
std::optional<Catch> search(const Bug& bug, const input::Style& style, std::uint64_t seed,
                            std::size_t most_draws);
/// The runs are then those of shrinking.
Catch shrunk(const Bug& bug, const std::string& failing);

/// Numbers, and characters of words.
std::size_t tokens_in(std::string_view input);

}  // namespace judge::planted
