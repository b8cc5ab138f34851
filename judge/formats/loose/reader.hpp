#pragma once

#include "formats/read_options.hpp"
#include "problem/problem.hpp"

namespace judge::formats {

/// Gives the problem the tests that lie in its folder and in inner folders such as tests/, and says where to
/// save more. With a source, also that source's own settings.
void read_loose_cases(Problem& problem, const ReadOptions& options = {});

/// A problem that is nothing but such tests. It may have none.
Problem read_loose_problem(const fs::path& folder, const ReadOptions& options = {});

/// Whether read_loose_cases is likely to find something. Opens few files, and never throws for a bad one.
bool has_loose_cases(const fs::path& folder);

}  // namespace judge::formats
