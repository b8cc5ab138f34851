#pragma once

#include "commands/add/add.hpp"
#include "commands/add/page.hpp"
#include "commands/commands.hpp"

namespace judge::commands::add {

void print(Terminal& terminal, const AddedCase& added);
Json to_json(const AddedCase& added);
void print(Terminal& terminal, const AddedPage& added);
Json to_json(const AddedPage& added);

}  // namespace judge::commands::add
