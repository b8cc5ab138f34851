#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "base/error.hpp"

namespace judge::process {

/// Starts a helper of the judge itself, with `input` as its standard input. The caller waits for it.
pid_t start_helper(const fs::path& program, const std::vector<std::string>& arguments, int input);

}  // namespace judge::process
