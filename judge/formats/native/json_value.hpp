#pragma once

#include <string>

#include "formats/yaml/node.hpp"

namespace judge::formats {

/// The value as compact JSON. An unquoted scalar that JSON can read stays as typed; any other is a string.
std::string as_json(const YamlNode& node);

}  // namespace judge::formats
