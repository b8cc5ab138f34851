#pragma once

#include "report/json.hpp"
#include "report/terminal.hpp"
#include "workflow/profile.hpp"

namespace judge::report {

void print(Terminal& terminal, const workflow::ProfileResult& result);
Json to_json(const workflow::ProfileResult& result);

}  // namespace judge::report
