#pragma once

#include <string>
#include <vector>

#include "formats/read_options.hpp"
#include "problem/problem.hpp"

namespace judge::formats {

/// Whether a command's first argument is its PROBLEM: a problem's name, folder or zip, or a folder of tests.
/// A source file, a folder of solutions and an unknown name are not.
bool is_problem_argument(const std::string& argument);

/// The folder or zip that a PROBLEM argument stands for. An unknown name throws, suggesting the nearest.
fs::path find_problem(const std::string& argument);
/// Reads a problem in any format, by name or path.
Problem open_problem(const std::string& argument, const ReadOptions& options = {});

/// The problem that the solution or else the current folder belongs to; failing that, the loose tests
/// beside the solution, which may be none. `solution` may be empty, or a bare name that is no file here.
Problem open_problem_around(const fs::path& solution, bool with_cases = true);

/// The folders or zips of the problems under the nearest problems/. Without one: the problem that the
/// current folder belongs to, else those directly inside the current folder, else the installed ones.
std::vector<fs::path> all_problems();
/// The problem that the argument names, or each problem inside it if it is a contest's folder.
std::vector<fs::path> problems_in(const std::string& argument);

}  // namespace judge::formats
