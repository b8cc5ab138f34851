#pragma once

#include <string>

#include "formats/yaml/source.hpp"

namespace judge::formats {

/// Turns yaml-cpp's complaint into an error that names the likely slip and its fix.
Error explain_syntax_error(const YamlSource& source, std::size_t offset, const std::string& complaint);

/// For a line that YAML cuts off from the block that starts on line `header`, as it is indented too little.
Error shallow_block_line(const YamlSource& source, std::size_t header, std::size_t line);

}  // namespace judge::formats
