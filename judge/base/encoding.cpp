#include "base/encoding.hpp"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include "base/text.hpp"

namespace judge {

std::string decode_text(std::string_view bytes) {
  const auto size = static_cast<int32_t>(bytes.size());
  int32_t mark = 0;
  UErrorCode status = U_ZERO_ERROR;
  const char* encoding = ucnv_detectUnicodeSignature(bytes.data(), size, &mark, &status);
  std::string text;
  icu::UnicodeString(bytes.data() + mark, size - mark, encoding).toUTF8String(text);
  return text;
}

std::string read_text(const fs::path& file) { return decode_text(read_file(file)); }

bool has_byte_order_mark(std::string_view bytes) {
  const std::string_view start = bytes.substr(0, 4);
  UErrorCode status = U_ZERO_ERROR;
  // The mark of UTF-7, "+/v8", could be a test's first token.
  return !start.starts_with('+') &&
         ucnv_detectUnicodeSignature(start.data(), static_cast<int32_t>(start.size()), nullptr, &status) !=
             nullptr;
}

std::string decode_if_marked(std::string_view bytes) {
  return has_byte_order_mark(bytes) ? decode_text(bytes) : std::string(bytes);
}

std::string with_lf_endings(std::string_view text) {
  const bool has_cr_endings =
      text.find('\n') == std::string_view::npos && text.find('\0') == std::string_view::npos;
  return replace_all(text, has_cr_endings ? "\r" : "\r\n", "\n");
}

}  // namespace judge
