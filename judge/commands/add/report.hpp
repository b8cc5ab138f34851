#pragma once

#include "commands/add/add.hpp"
#include "commands/commands.hpp"

namespace judge::commands::add {

void print(Terminal& terminal, const AddedCase& added);
Json to_json(const AddedCase& added);

}  // namespace judge::commands::add
