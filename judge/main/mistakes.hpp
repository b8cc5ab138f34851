#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/arguments.hpp"

/// Advice on a command line. It is only ever printed: the judge runs nothing but what was typed.
namespace judge::main {

/// For words that have ended in an error: the command that they seem to mean, or whose option one of them is.
std::optional<std::string> advice_on(const std::vector<std::string>& words);

/// What to say if a file is redirected into a command that takes its inputs from elsewhere.
std::optional<std::string> note_on_unread_input(const cli::Command& command, const cli::Arguments& arguments);

}  // namespace judge::main
