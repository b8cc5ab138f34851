#pragma once

#include "report/json.hpp"
#include "report/terminal.hpp"
#include "workflow/doctor.hpp"

namespace judge::report {

void print(Terminal& terminal, const workflow::Checkup& checkup);
Json to_json(const workflow::Checkup& checkup);

}  // namespace judge::report
