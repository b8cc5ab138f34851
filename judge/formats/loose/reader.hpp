#pragma once

#include "problem/problem.hpp"

namespace judge::formats {

/// Gives the problem the tests that lie in its folder and in inner folders such as tests/, and says where to
/// save more. Where a folder serves several solutions, `solution` picks its own tests.
void read_loose_cases(Problem& problem, const fs::path& solution = {});

/// A problem that is nothing but such tests. It may have none.
Problem read_loose_problem(const fs::path& folder, const fs::path& solution = {});

/// Whether read_loose_cases is likely to find something. Opens few files, and never throws for a bad one.
bool has_loose_cases(const fs::path& folder);

}  // namespace judge::formats
