#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

/// Each script is a fixed part, under embedded/, and a table of these commands. For the names of problems,
/// solutions and cases it asks `judge list`.
namespace judge::main {

std::string bash_completion(const std::vector<cli::Command>& commands);
std::string zsh_completion(const std::vector<cli::Command>& commands);
std::string fish_completion(const std::vector<cli::Command>& commands);

}  // namespace judge::main
