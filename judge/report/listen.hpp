#pragma once

#include "report/json.hpp"
#include "report/terminal.hpp"
#include "workflow/listen.hpp"

namespace judge::report {

void print(Terminal& terminal, const workflow::ReceivedProblem& problem);
Json to_json(const workflow::ListenResult& result);

}  // namespace judge::report
