#include "formats/yaml/quote.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "base/text.hpp"

namespace judge::formats {
namespace {

bool is_safe_unquoted(std::string_view text) {
  const auto is_alphanumeric = [](char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0;
  };
  const auto is_harmless = [&](char letter) {
    return is_alphanumeric(letter) || std::string_view(" _-+./=()").find(letter) != std::string_view::npos;
  };
  return !text.empty() && is_alphanumeric(text.front()) && text.back() != ' ' && to_lower(text) != "null" &&
         std::all_of(text.begin(), text.end(), is_harmless);
}

// Blanks at the ends of lines would be invisible in a block, and editors strip them.
bool suits_a_block(std::string_view text) {
  return text.ends_with('\n') && !text.starts_with('\n') && !text.ends_with("\n\n") &&
         text.find(" \n") == std::string_view::npos && text.find('\t') == std::string_view::npos &&
         printable(text) == text;
}

}  // namespace

bool fits_in_yaml(std::string_view bytes) {
  while (!bytes.empty()) {
    const std::size_t length = static_cast<unsigned char>(bytes[0]) < 0x80 ? 1 : utf8_length(bytes);
    if (length == 0) return false;
    bytes.remove_prefix(length);
  }
  return true;
}

std::string yaml_quoted(std::string_view text) {
  std::string quoted = "\"";
  for (const char letter : text) {
    const auto code = static_cast<unsigned char>(letter);
    const std::size_t named = std::string_view("\"\\\n\r\t").find(letter);
    if (named != std::string_view::npos) {
      quoted += {'\\', "\"\\nrt"[named]};
    } else if (code < 0x20 || code == 0x7F) {
      quoted += fmt::format("\\u{:04x}", code);
    } else {
      quoted += letter;
    }
  }
  return quoted + '"';
}

std::string yaml_scalar(std::string_view text) {
  return is_safe_unquoted(text) ? std::string(text) : yaml_quoted(text);
}

std::string yaml_text(std::string_view text, std::size_t indent) {
  if (!suits_a_block(text)) return yaml_quoted(text) + '\n';
  std::string block = text.starts_with(' ') ? "|2\n" : "|\n";
  for (const std::string_view line : split_lines(text)) {
    if (!line.empty()) block.append(indent + 2, ' ').append(line);
    block += '\n';
  }
  return block;
}

}  // namespace judge::formats
