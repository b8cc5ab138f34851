#pragma once

#include "report/json.hpp"
#include "report/terminal.hpp"
#include "workflow/add.hpp"

namespace judge::report {

void print(Terminal& terminal, const workflow::AddedCase& added);
Json to_json(const workflow::AddedCase& added);

}  // namespace judge::report
