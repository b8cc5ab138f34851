#pragma once

#include <string>
#include <string_view>

namespace judge::formats {

/// Whether a YAML scalar can hold these bytes: they are valid UTF-8.
bool fits_in_yaml(std::string_view bytes);
/// The text in double quotes, which is a JSON string too.
std::string yaml_quoted(std::string_view text);
/// The text as a scalar on one line, quoted only if it must be.
std::string yaml_scalar(std::string_view text);
/// The text as the value of a key that is indented by `indent`, with the last newline: a block where that
/// keeps every byte, else a quoted scalar.
std::string yaml_text(std::string_view text, std::size_t indent);

}  // namespace judge::formats
