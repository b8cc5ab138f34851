#pragma once

#include <string>
#include <string_view>

#include "base/files.hpp"

namespace judge {

/// The one way from bytes to text, which is always valid UTF-8. A byte order mark names the encoding and is
/// dropped. Without one it is UTF-8, and what is not valid becomes U+FFFD.
std::string decode_text(std::string_view bytes);
/// The same for a file. Throws an Error that names the path.
std::string read_text(const fs::path& file);

/// For readers that keep places in the bytes, and so must step over the mark themselves.
inline constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

bool has_byte_order_mark(std::string_view bytes);
/// For test data and programs, whose bytes count as they are unless a mark declares them to be text.
std::string decode_if_marked(std::string_view bytes);
/// The text with every CRLF turned into LF.
std::string with_lf_endings(std::string_view text);

}  // namespace judge
