#pragma once

#include "commands/commands.hpp"
#include "commands/gen/gen.hpp"

namespace judge::commands::gen {

/// One input on standard output. A line of --- stands between it and the one before.
void print_generated_input(Terminal& terminal, std::size_t position, const std::string& text);
/// What was written, saved and covered. Only the last goes to standard error, where it spoils no input.
void print(Terminal& terminal, const GenResult& result);
Json to_json(const GenResult& result);

}  // namespace judge::commands::gen
