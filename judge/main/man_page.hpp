#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace judge::main {

/// judge(1), in roff. An option that several commands share is explained once.
std::string man_page(const std::vector<cli::Command>& commands);

}  // namespace judge::main
