#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

constexpr bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
bool has_only_digits(std::string_view text);  ///< So has an empty text.

std::string_view trim(std::string_view text);
std::string to_lower(std::string_view text);  ///< ASCII letters only.
std::vector<std::string_view> split_words(std::string_view text);
/// Lines without their LF. A final LF does not start another line.
std::vector<std::string_view> split_lines(std::string_view text);
/// The offset at which the line of this one starts.
std::size_t start_of_line(std::string_view text, std::size_t offset);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
/// "a, b, c and 4 more"
std::string join_some(const std::vector<std::string>& parts, std::size_t most);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

/// "1 case", "1,200 cases". `plural` defaults to the noun and an s.
std::string count_of(std::size_t count, std::string_view noun, std::string_view plural = {});
std::string with_thousands(std::size_t number);  ///< "1,200"

/// At most `limit` bytes, cut between characters, with "..." after it when something was cut.
std::string clip(std::string_view text, std::size_t limit);
/// The same for the end of the text, with "..." before it.
std::string clip_tail(std::string_view text, std::size_t limit);
/// Valid UTF-8 that is safe on a terminal and in XML: any other byte or control, but LF and tab, becomes
/// \xNN.
std::string printable(std::string_view bytes);
std::size_t character_count(std::string_view text);
/// Terminal columns of printable text: two for a Chinese character, none for a combining accent.
std::size_t display_width(std::string_view text);
/// The bytes in the longest start of the text that fits in so many columns.
std::size_t fitting_length(std::string_view text, std::size_t columns);
/// The length of the valid UTF-8 character that starts `bytes`, or 0.
std::size_t utf8_length(std::string_view bytes);

/// Order in which "2" comes before "10".
bool natural_less(std::string_view left, std::string_view right);
/// The known word that `typo` most likely stands for, if one is close.
std::optional<std::string> nearest_word(std::string_view typo, const std::vector<std::string>& known);

}  // namespace judge
