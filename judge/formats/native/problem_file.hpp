#pragma once

#include "problem/problem.hpp"

namespace judge::formats {

/// Takes the statement, problem.yaml and the saved settings from the problem's settings folder. Its other
/// folders must be set, and its solutions listed.
void apply_problem_files(Problem& problem);

}  // namespace judge::formats
