#pragma once

#include <string_view>
#include <vector>

#include "base/error.hpp"

/// A native problem is one folder, with testcases/ and solutions/ inside it; or it is problems/NAME, with
/// testcases/NAME and solutions/NAME beside problems/.
namespace judge::formats {

/// The folder's problem.yaml, or an empty path.
fs::path problem_file_in(const fs::path& folder);
/// That file, then those that settings were saved to beside it: problem.saved.yaml, problem.saved-2.yaml.
std::vector<fs::path> problem_files_in(const fs::path& folder);
/// Where the "testcases" or the "solutions" of the problem in this folder are, or would go.
fs::path part_of_problem(const fs::path& folder, std::string_view part);

}  // namespace judge::formats
