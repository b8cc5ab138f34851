#pragma once

#include <string>
#include <vector>

namespace judge::main {

/// Runs the command that the words name, reports any error, and returns the exit status.
int dispatch(const std::vector<std::string>& words);

}  // namespace judge::main
