#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"

namespace judge {

/// The word as it must be typed in a POSIX shell.
std::string shell_quote(std::string_view word);
std::string shell_join(const std::vector<std::string>& words);
/// Splits at blanks, honouring quotes and backslashes. Nothing is expanded.
std::vector<std::string> shell_split(std::string_view command, const Location& where = {});

}  // namespace judge
