#pragma once

#include "formats/read_options.hpp"
#include "problem/problem.hpp"

namespace judge::formats {

/// Reads the problem whose problem.yaml is, or would be, in this folder.
Problem read_native_problem(const fs::path& folder, const ReadOptions& options = {});

}  // namespace judge::formats
