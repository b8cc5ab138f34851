#pragma once

#include <string>
#include <vector>

#include "problem/problem.hpp"
#include "program/settings.hpp"

namespace judge::formats {

/// What a SOLUTION argument stands for: a file, one of the problem's own solutions by name, or each
/// solution in a folder. The settings add to the extensions that mark a file in a folder as a program.
std::vector<Solution> find_solutions(const Problem& problem, const std::string& argument,
                                     const program::Settings& settings = {});
/// The same where exactly one is wanted. A folder is then one program.
Solution find_solution(const Problem& problem, const std::string& argument);

}  // namespace judge::formats
