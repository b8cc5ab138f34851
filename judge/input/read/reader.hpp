#pragma once

#include <string_view>
#include <variant>

#include "input/model/values.hpp"
#include "input/violation.hpp"

namespace judge::input {

/// The values of a valid input, or the first thing wrong with it. Every constraint is checked.
std::variant<Values, Violation> read(const Syntax& syntax, std::string_view text, Layout layout);

}  // namespace judge::input
