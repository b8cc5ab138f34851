#pragma once

#include "cli/command.hpp"

namespace judge::main {

/// In the order of the help.
const std::vector<cli::Command>& all_commands();
/// Null if there is none of that name.
const cli::Command* find_command(std::string_view name);

}  // namespace judge::main
