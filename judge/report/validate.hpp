#pragma once

#include "report/json.hpp"
#include "report/terminal.hpp"
#include "workflow/validate.hpp"

namespace judge::report {

void print(Terminal& terminal, const workflow::ValidateResult& result);
Json to_json(const workflow::ValidateResult& result);

}  // namespace judge::report
