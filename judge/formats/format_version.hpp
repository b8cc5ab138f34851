#pragma once

#include "formats/yaml/node.hpp"

namespace judge::formats {

/// The `format` of every file that the judge defines.
constexpr int format_version = 1;

/// Throws if the file states another format. Call it first: a newer format may have keys unknown here.
void check_format_version(const YamlNode& root);

}  // namespace judge::formats
