#pragma once

#include "problem/problem.hpp"

namespace judge::formats {

/// Reads a Kattis/ICPC package, legacy or 2025-09, with DOMjudge's extras. What is odd or unsupported
/// becomes a warning. The problem is named after its folder.
Problem read_kattis_package(const fs::path& folder);

}  // namespace judge::formats
