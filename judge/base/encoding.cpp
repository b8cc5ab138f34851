#include "base/encoding.hpp"

#include "base/text.hpp"

namespace judge {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
constexpr std::string_view little_endian_mark = "\xFF\xFE";
constexpr std::string_view big_endian_mark = "\xFE\xFF";

void append_utf8(std::string& text, char32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  const int extra = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  text += static_cast<char>((0xFF80U >> extra) | (code >> (6 * extra)));
  for (int i = extra - 1; i >= 0; --i) text += static_cast<char>(0x80 | ((code >> (6 * i)) & 0x3F));
}

std::string decode_utf16(std::string_view bytes, bool big_endian) {
  const auto unit_at = [&](std::size_t i) -> char32_t {
    if (i + 1 >= bytes.size()) return 0xFFFD;
    const auto first = static_cast<unsigned char>(bytes[i]);
    const auto second = static_cast<unsigned char>(bytes[i + 1]);
    return big_endian ? first << 8 | second : second << 8 | first;
  };
  std::string text;
  for (std::size_t i = 0; i < bytes.size(); i += 2) {
    char32_t code = unit_at(i);
    if ((code & 0xFC00) == 0xD800 && (unit_at(i + 2) & 0xFC00) == 0xDC00) {
      i += 2;
      code = 0x10000 + ((code & 0x3FF) << 10) + (unit_at(i) & 0x3FF);
    } else if ((code & 0xF800) == 0xD800) {
      code = 0xFFFD;
    }
    append_utf8(text, code);
  }
  return text;
}

}  // namespace

bool has_byte_order_mark(std::string_view bytes) {
  return bytes.starts_with(utf8_mark) || bytes.starts_with(little_endian_mark) ||
         bytes.starts_with(big_endian_mark);
}

std::string decode_text(std::string_view bytes) {
  if (bytes.starts_with(utf8_mark)) return std::string(bytes.substr(utf8_mark.size()));
  if (has_byte_order_mark(bytes)) return decode_utf16(bytes.substr(2), bytes.starts_with(big_endian_mark));
  return std::string(bytes);
}

std::string with_lf_endings(std::string_view text) { return replace_all(text, "\r\n", "\n"); }

}  // namespace judge
