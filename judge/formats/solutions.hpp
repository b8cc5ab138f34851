#pragma once

#include <string>
#include <vector>

#include "problem/problem.hpp"
#include "program/language_table.hpp"

namespace judge::formats {

/// What a SOLUTION argument stands for: a file, one of the problem's own solutions by name, or each
/// solution in a folder. The settings add to the extensions that mark a file in a folder as a program.
std::vector<Solution> find_solutions(const Problem& problem, const std::string& argument,
                                     const program::Settings& settings = {});
/// The same where exactly one is wanted. A folder is then one program.
Solution find_solution(const Problem& problem, const std::string& argument);

/// The files in a folder of solutions that are no part of any of them, such as a student's answer.docx.
std::vector<fs::path> files_left_out(const fs::path& folder, const std::vector<Solution>& solutions);

/// The programs in a folder and below it. An inner folder with a main file among several is one program.
std::vector<fs::path> programs_under(const fs::path& folder, const program::LanguageTable& languages);
bool is_source_file(const fs::path& file, const program::LanguageTable& languages);

}  // namespace judge::formats
