#pragma once

#include "commands/commands.hpp"
#include "commands/profile/profile.hpp"

namespace judge::commands::profile {

void print(Terminal& terminal, const ProfileResult& result);
Json to_json(const ProfileResult& result);

}  // namespace judge::commands::profile
