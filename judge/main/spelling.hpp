#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cli/command.hpp"

// The commands and options that misspelt words, and the words of other tools, stand for.
namespace judge::main {

/// `words` has blanks between them.
bool is_among(std::string_view word, std::string_view words);
/// "timelimit" for --time-limit, -Time_Limit and the like.
std::string letters_of(std::string_view name);

/// Null if there is none.
const cli::Command* command_meant_by(const std::string& typed);
/// Only if it `guesses` does it take an option whose name is merely close.
std::optional<cli::Option> option_meant_by(const cli::Command& command, const std::string& word,
                                           bool guesses);

}  // namespace judge::main
