#pragma once

#include <string>
#include <vector>

#include "formats/yaml/node.hpp"
#include "problem/problem.hpp"

namespace judge::formats {

/// The entry's text, where every character and line break counts. Throws if YAML has likely dropped a part
/// as a comment or joined its lines; where the joining may be meant, only warns.
const std::string& verbatim_text(const YamlEntry& entry, std::vector<Warning>& warnings);

}  // namespace judge::formats
