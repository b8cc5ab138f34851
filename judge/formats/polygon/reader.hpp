#pragma once

#include "problem/problem.hpp"

namespace judge::formats {

/// Reads the Polygon package that problem.xml in this folder describes. Absent tests are left to their
/// generators, and absent answers to the main solution.
Problem read_polygon_package(const fs::path& folder);

}  // namespace judge::formats
