#pragma once

#include <string>

#include "cli/command.hpp"

namespace judge::cli {

/// What `judge --help` prints.
std::string overview_help();
/// What `judge COMMAND --help` prints.
std::string command_help(const Command& command);
/// "-j, --jobs N"
std::string synopsis_of(const Option& option);

}  // namespace judge::cli
