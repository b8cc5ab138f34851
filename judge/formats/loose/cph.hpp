#pragma once

#include <vector>

#include "problem/problem.hpp"

namespace judge::formats {

/// The .prob files that the CPH editor extension keeps for sources of this name. With no solution, the
/// folder's only one.
std::vector<fs::path> cph_files_for(const fs::path& folder, const fs::path& solution);
/// Of those, the one that names this very source, else the newest, else an empty path.
fs::path choose_cph_file(const fs::path& folder, const fs::path& solution, std::vector<Warning>& warnings);
/// Takes the title and the limits into the problem, and returns the cases.
std::vector<Case> read_cph_file(const fs::path& file, Problem& problem);

}  // namespace judge::formats
