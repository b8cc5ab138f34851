#pragma once

#include "formats/yaml/node.hpp"
#include "problem/problem.hpp"

namespace judge::formats {

/// Applies `solutions` and `reference` of problem.yaml to the problem's list of solutions.
void read_expectations(const YamlNode& root, Problem& problem);

}  // namespace judge::formats
