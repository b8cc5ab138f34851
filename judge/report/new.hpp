#pragma once

#include "report/json.hpp"
#include "report/terminal.hpp"
#include "workflow/new.hpp"

namespace judge::report {

void print(Terminal& terminal, const workflow::StartedProblem& started);
Json to_json(const workflow::StartedProblem& started);

}  // namespace judge::report
