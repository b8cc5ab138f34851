#pragma once

#include "formats/yaml/node.hpp"
#include "problem/problem.hpp"
#include "program/language_table.hpp"

namespace judge::formats {

/// Applies problem.yaml to a problem whose folders are set and whose solutions are listed.
void apply_problem_file(const YamlNode& root, const program::LanguageTable& languages, Problem& problem);

}  // namespace judge::formats
