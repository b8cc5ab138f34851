#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "input/description.hpp"

namespace judge::input {

/// A sentence for each name that stayed far below what size `max`, or its own `=max`, asked for in an input
/// that was generated at `size`: "n is only 14, though it may reach 50000".
std::vector<std::string> shortfalls(const Description& description, std::string_view input, Size size);

struct InputWithShortfalls {
  std::string text;
  std::vector<std::string> shortfalls;
};

/// Description::generate and `shortfalls` in one, which spares reading the input once more.
InputWithShortfalls generate_with_shortfalls(const Description& description, std::uint64_t seed, Size size);

}  // namespace judge::input
