#pragma once

#include "commands/commands.hpp"
#include "commands/doctor/doctor.hpp"

namespace judge::commands::doctor {

void print(Terminal& terminal, const Checkup& checkup);
Json to_json(const Checkup& checkup);

}  // namespace judge::commands::doctor
