#pragma once

#include <string_view>
#include <vector>

#include "formats/yaml/node.hpp"
#include "problem/problem.hpp"

namespace judge::formats {

/// Reads one document, in UTF-8 or marked UTF-16, with any line endings. A repeated key is an error, unless
/// `tolerated` is given: then it is added there and the last value wins.
YamlNode parse_yaml(std::string_view bytes, const fs::path& file, std::vector<Warning>* tolerated = nullptr);
YamlNode read_yaml(const fs::path& file, std::vector<Warning>* tolerated = nullptr);

}  // namespace judge::formats
