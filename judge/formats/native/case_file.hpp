#pragma once

#include <string>
#include <vector>

#include "formats/yaml/node.hpp"
#include "problem/problem.hpp"

namespace judge::formats {

/// One YAML file of cases, which is one group.
struct CaseFile {
  Group group;
  std::vector<Case> cases;  ///< Named within the group: "tiny", "full-1".
  std::vector<ToolTest> tool_tests;
  std::vector<Location> dependency_places;  ///< Of each name in group.depends_on.
  std::vector<Warning> warnings;
};

/// A generator that is not beside the file is looked for in `problem_folder`.
CaseFile read_case_file(const fs::path& file, const fs::path& problem_folder);
/// Whether the file has a key such as `cases` at its top, which tells it from other tools' YAML files.
bool looks_like_case_file(const fs::path& file);

std::string with_last_newline(std::string text);  ///< An empty text stays empty.
/// Throws unless the text can name a case.
void check_case_name(const std::string& name, const Location& where = {});
/// Throws if a problem may not have so many cases.
void check_case_count(std::size_t count, const Location& where);

}  // namespace judge::formats
