#pragma once

#include <string_view>

#include "problem/problem.hpp"

namespace judge::functions {

/// If the source is written for LeetCode, gives the problem the signature that it declares: that of the
/// method of `class Solution` that no other calls, or of the class that the cases construct. The cases fill
/// in the types that the source leaves open. Where the cases are calls and nothing can take them, marks the
/// problem as unsupported.
void infer_function(Problem& problem, const fs::path& source, std::string_view language);

}  // namespace judge::functions
