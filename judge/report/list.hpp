#pragma once

#include "report/json.hpp"
#include "report/terminal.hpp"
#include "workflow/list.hpp"

namespace judge::report {

void print(Terminal& terminal, const workflow::ProblemList& list);
Json to_json(const workflow::ProblemList& list);

}  // namespace judge::report
