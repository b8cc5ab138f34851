#pragma once

#include "formats/read_options.hpp"
#include "problem/problem.hpp"

namespace judge::formats {

enum class Layout { native, loose, kattis, polygon, library_checker };

/// What kind of problem the folder is; loose if nothing marks it as any.
Layout layout_of(const fs::path& folder);

/// Reads a folder or zip as the package, the native problem or the loose tests that it holds.
Problem read_problem(const fs::path& path, const ReadOptions& options = {});

/// Replaces the problem's cases with those of a folder, a zip, a YAML file or a single input file. A pipe
/// may give any of the last three.
void replace_cases(Problem& problem, const fs::path& tests);

/// Throws an Error that says where cases were looked for, if the problem has none.
void require_cases(const Problem& problem);

}  // namespace judge::formats
