#pragma once

#include "problem/problem.hpp"

namespace judge::formats {

bool is_library_checker_problem(const fs::path& folder);

/// Reads a folder with Library Checker's info.toml. Its tests are left to their generators.
Problem read_library_checker_problem(const fs::path& folder);

}  // namespace judge::formats
