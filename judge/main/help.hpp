#pragma once

#include <string>

#include "main/command_table.hpp"

namespace judge::main {

/// What `judge --help` prints.
std::string overview_help();
/// What `judge COMMAND --help` prints.
std::string command_help(const cli::Command& command);
/// "-j, --jobs N"
std::string synopsis_of(const cli::Option& option);

}  // namespace judge::main
