#pragma once

#include "commands/commands.hpp"
#include "commands/run/run.hpp"

namespace judge::commands::run {

/// Standard output is the program's, so all else goes to standard error.
void print(Terminal& terminal, const RunResult& result, Action action);
Json to_json(const RunResult& result);

}  // namespace judge::commands::run
