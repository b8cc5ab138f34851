#pragma once

#include <vector>

#include "problem/problem.hpp"

/// leetgo keeps a problem's examples in testcases.txt: a line `input:`, the arguments, `output:`, the result.
namespace judge::formats {

bool is_leetgo_file(const fs::path& file);
/// Takes the question.md beside the file for the statement, and from it whether the order of a result counts.
std::vector<Case> read_leetgo_file(const fs::path& file, Problem& problem);

}  // namespace judge::formats
