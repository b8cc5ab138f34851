#include "base/text.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <numeric>

namespace judge {
namespace {

constexpr std::string_view whitespace = " \t\n\r\v\f";

bool is_continuation(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; }

struct Character {
  std::size_t length = 1;
  utf8proc_int32_t code = -1;  ///< Negative for a byte that starts no character.

  std::size_t width() const { return code < 0x80 ? 1 : static_cast<std::size_t>(utf8proc_charwidth(code)); }
};

Character first_character(std::string_view bytes) {
  Character first;
  const utf8proc_ssize_t length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()),
                                                   static_cast<utf8proc_ssize_t>(bytes.size()), &first.code);
  return length > 0 ? Character{static_cast<std::size_t>(length), first.code} : Character();
}

// Controls, what hides or reorders the text around it, the no-break space, and what XML forbids.
bool is_unsafe_character(utf8proc_int32_t code) {
  if (code < 0x7F) return code < ' ' && code != '\n' && code != '\t';
  const utf8proc_category_t category = utf8proc_category(code);
  return (category >= UTF8PROC_CATEGORY_ZL && category <= UTF8PROC_CATEGORY_CF) || code == 0xA0 ||
         code == 0xFFFE || code == 0xFFFF;
}

// Removes the leading run of digits from `text` and returns it without leading zeros.
std::string_view take_number(std::string_view& text) {
  const std::size_t length = std::min(text.find_first_not_of("0123456789"), text.size());
  std::string_view number = text.substr(0, length);
  text.remove_prefix(length);
  number.remove_prefix(std::min(number.find_first_not_of('0'), number.size()));
  return number;
}

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j <= to.size(); ++j) {
      const std::size_t replaced = diagonal + (letter == to[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

bool has_only_digits(std::string_view text) { return std::ranges::all_of(text, is_digit); }

std::string_view trim(std::string_view text) {
  const std::size_t first = text.find_first_not_of(whitespace);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(whitespace) - first + 1);
}

std::string to_lower(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::vector<std::string_view> split_words(std::string_view text) {
  std::vector<std::string_view> words;
  std::size_t start = text.find_first_not_of(whitespace);
  while (start != std::string_view::npos) {
    const std::size_t end = text.find_first_of(whitespace, start);
    words.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(whitespace, end);
  }
  return words;
}

std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    lines.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return lines;
}

std::size_t start_of_line(std::string_view text, std::size_t offset) {
  return text.substr(0, offset).rfind('\n') + 1;  // npos + 1 is 0.
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) {
    if (&part != parts.data()) text += separator;
    text += part;
  }
  return text;
}

std::string join_some(const std::vector<std::string>& parts, std::size_t most) {
  if (parts.size() <= most) return join(parts, ", ");
  return join({parts.begin(), parts.begin() + most}, ", ") + " and " + with_thousands(parts.size() - most) +
         " more";
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = 0; !from.empty() && (at = text.find(from)) != std::string_view::npos;) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

std::string with_thousands(std::size_t number) {
  if (number < 1000) return std::to_string(number);
  return fmt::format("{},{:03}", with_thousands(number / 1000), number % 1000);
}

std::string count_of(std::size_t count, std::string_view noun, std::string_view plural) {
  if (count == 1) return fmt::format("1 {}", noun);
  return fmt::format("{} {}{}", with_thousands(count), plural.empty() ? noun : plural,
                     plural.empty() ? "s" : "");
}

std::string clip(std::string_view text, std::size_t limit) {
  if (text.size() <= limit) return std::string(text);
  for (int step = 0; step < 3 && limit > 0 && is_continuation(text[limit]); ++step) --limit;
  return std::string(text.substr(0, limit)) + "...";
}

std::string clip_tail(std::string_view text, std::size_t limit) {
  if (text.size() <= limit) return std::string(text);
  text.remove_prefix(text.size() - limit);
  for (int step = 0; step < 3 && !text.empty() && is_continuation(text[0]); ++step) text.remove_prefix(1);
  return "..." + std::string(text);
}

std::size_t utf8_length(std::string_view bytes) {
  const Character first = first_character(bytes);
  return first.code < 0 ? 0 : first.length;
}

std::string printable(std::string_view bytes) {
  std::string text;
  text.reserve(bytes.size());
  while (!bytes.empty()) {
    const auto [length, code] = first_character(bytes);
    if (code == '\r') {
      text += "\\r";
    } else if (is_unsafe_character(code)) {
      for (const char byte : bytes.substr(0, length))
        text += fmt::format("\\x{:02X}", static_cast<unsigned char>(byte));
    } else {
      text += bytes.substr(0, length);
    }
    bytes.remove_prefix(length);
  }
  return text;
}

std::size_t character_count(std::string_view text) {
  return text.size() - static_cast<std::size_t>(std::count_if(text.begin(), text.end(), is_continuation));
}

std::size_t display_width(std::string_view text) {
  std::size_t columns = 0;
  for (Character next; !text.empty(); text.remove_prefix(next.length)) {
    next = first_character(text);
    columns += next.width();
  }
  return columns;
}

std::size_t fitting_length(std::string_view text, std::size_t columns) {
  std::size_t length = 0;
  for (Character next; length < text.size(); length += next.length, columns -= next.width()) {
    next = first_character(text.substr(length));
    if (next.width() > columns) break;
  }
  return length;
}

bool natural_less(std::string_view left, std::string_view right) {
  std::string_view a = left;
  std::string_view b = right;
  while (!a.empty() && !b.empty()) {
    if (is_digit(a[0]) && is_digit(b[0])) {
      const std::string_view x = take_number(a);
      const std::string_view y = take_number(b);
      if (x != y) return x.size() != y.size() ? x.size() < y.size() : x < y;
    } else if (a[0] != b[0]) {
      return static_cast<unsigned char>(a[0]) < static_cast<unsigned char>(b[0]);
    } else {
      a.remove_prefix(1);
      b.remove_prefix(1);
    }
  }
  return a.empty() && b.empty() ? left < right : a.empty();
}

std::optional<std::string> nearest_word(std::string_view typo, const std::vector<std::string>& known) {
  constexpr std::size_t longest_word = 100;
  if (typo.size() > longest_word) return std::nullopt;
  const std::string lower = to_lower(typo);
  std::optional<std::string> nearest;
  std::size_t best = std::max<std::size_t>(typo.size() / 3, typo.size() > 3 ? 2 : 1) + 1;
  for (const std::string& word : known) {
    const std::size_t distance = edit_distance(lower, to_lower(word));
    if (distance < best) {
      best = distance;
      nearest = word;
    }
  }
  return nearest;
}

}  // namespace judge
