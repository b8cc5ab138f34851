#pragma once

#include "commands/commands.hpp"
#include "commands/doctor/doctor.hpp"

namespace judge::commands::doctor {

void print(Terminal& terminal, const MachineStatus& status);
Json to_json(const MachineStatus& status);

}  // namespace judge::commands::doctor
