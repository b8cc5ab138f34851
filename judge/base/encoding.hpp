#pragma once

#include <string>
#include <string_view>

namespace judge {

/// Whether the bytes open with a UTF-8 or UTF-16 byte order mark.
bool has_byte_order_mark(std::string_view bytes);
/// The text as UTF-8: a byte order mark is dropped and marked UTF-16 is decoded. Other bytes pass through.
std::string decode_text(std::string_view bytes);
/// The text with every CRLF turned into LF.
std::string with_lf_endings(std::string_view text);

}  // namespace judge
