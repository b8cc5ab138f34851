#pragma once

#include "commands/commands.hpp"
#include "commands/run/run.hpp"

namespace judge::commands::run {

/// All of it goes to standard error, since standard output is the program's.
void print(Terminal& terminal, const RunResult& result);
Json to_json(const RunResult& result);

}  // namespace judge::commands::run
