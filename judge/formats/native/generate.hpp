#pragma once

#include <vector>

#include "formats/yaml/node.hpp"
#include "problem/case.hpp"

namespace judge::formats {

/// The inputs that a case's `generate` asks for. A generator is looked for in each of `folders`.
std::vector<CaseInput> read_generate(const YamlNode& node, const std::vector<fs::path>& folders);

/// Reads "n=1..100 m=max", also when it is written as a list or as keys and values.
Written read_assignments(const YamlNode& node);

}  // namespace judge::formats
