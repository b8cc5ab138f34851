#pragma once

#include <optional>
#include <string_view>

#include "compare/rules.hpp"

namespace judge::compare {

/// The value of a token that is a number and nothing else. Only testlib's dialect has infinite ones.
std::optional<double> read_number(std::string_view token, Dialect dialect = Dialect::native);
/// Digits, after an optional sign.
bool is_integer(std::string_view token);

bool tokens_match(std::string_view expected, std::string_view actual, const Rules& rules);

}  // namespace judge::compare
