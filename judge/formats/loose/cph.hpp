#pragma once

#include <vector>

#include "problem/problem.hpp"

namespace judge::formats {

/// The .prob file that the CPH editor extension keeps for a solution, or an empty path. With no solution,
/// the folder's only one.
fs::path find_cph_file(const fs::path& folder, const fs::path& solution);
/// Takes the title and the limits into the problem, and returns the cases.
std::vector<Case> read_cph_file(const fs::path& file, Problem& problem);

}  // namespace judge::formats
