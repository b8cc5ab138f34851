#pragma once

#include "report/json.hpp"
#include "report/terminal.hpp"
#include "workflow/run.hpp"

namespace judge::report {

/// All of it goes to standard error, since standard output is the program's.
void print(Terminal& terminal, const workflow::RunResult& result);
Json to_json(const workflow::RunResult& result);

}  // namespace judge::report
