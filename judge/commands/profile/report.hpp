#pragma once

#include "commands/commands.hpp"
#include "commands/profile/profile.hpp"

namespace judge::commands::profile {

void print(Terminal& terminal, const ProfileResult& result);
Json to_json(const ProfileResult& result);
/// For --html and --junit.
void describe(report::Document& document, const ProfileResult& result);

}  // namespace judge::commands::profile
