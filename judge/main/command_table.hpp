#pragma once

#include "cli/command.hpp"

namespace judge::main {

/// In the order of the help.
const std::vector<cli::Command>& all_commands();

}  // namespace judge::main
