#include "formats/yaml/verbatim.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "base/text.hpp"
#include "formats/yaml/data.hpp"
#include "formats/yaml/quote.hpp"
#include "formats/yaml/syntax_error.hpp"

namespace judge::formats {
namespace {

// Libraries that write YAML break a long line after this column, and do mean it to be joined.
constexpr std::size_t wrapping_column = 80;

bool is_word_letter(char letter) {
  const auto code = static_cast<unsigned char>(letter);
  return std::isalpha(code) != 0 || code >= 0x80;
}

// Tells "#..#", "# . #" and the "#1: 5" of "Case #1: 5" from remarks such as "# n = 1" and "#small".
bool is_data_behind_hash(std::string_view text) {
  text = trim(text);
  if (!text.starts_with('#')) return false;
  const auto both_letters = [](char left, char right) {
    return is_word_letter(left) && is_word_letter(right) && left != right;
  };
  if (std::adjacent_find(text.begin(), text.end(), both_letters) != text.end()) return false;
  const auto is_telling = [](char letter) {
    return is_word_letter(letter) || (letter >= '0' && letter <= '9');
  };
  return !text.starts_with("# ") || text.find('#', 1) != std::string_view::npos ||
         std::none_of(text.begin(), text.end(), is_telling);
}

Error read_as_comment(const YamlSource& source, std::size_t from) {
  return source.error(source.text().find('#', from), "YAML reads the text from this # on as a comment",
                      "put the text in quotes, or in a block: | and then indented lines");
}

void check_rest_of_line(const YamlSource& source, std::size_t offset) {
  const std::size_t number = source.line_of(offset);
  const std::string_view line = source.line(number);
  if (is_data_behind_hash(line.substr(std::min(offset - source.start_of(number), line.size())))) {
    throw read_as_comment(source, offset);
  }
}

// Looks at the comments below a line, as far as they are indented like a value of the key.
void check_lines_below(const YamlSource& source, std::size_t number, std::size_t key_column) {
  while ((number = source.next_filled_line(number + 1)) < source.line_count()) {
    const std::string_view line = source.line(number);
    if (indent_of(line) <= key_column || !trim(line).starts_with('#')) return;
    if (is_data_behind_hash(line)) throw read_as_comment(source, source.start_of(number));
  }
}

// Returns how many lines of the block are not blank.
std::size_t check_block(const YamlData& value, std::size_t key_column) {
  const YamlSource& source = *value.source;
  const std::size_t header = source.line_of(value.offset);
  check_rest_of_line(source, source.text().find_first_of(" \t\n", value.offset));

  const std::size_t first = source.next_filled_line(header + 1);
  const std::string_view indicators = source.from(value.offset).substr(0, 3);
  const std::size_t digit = indicators.substr(0, indicators.find_first_of(" \n")).find_first_of("123456789");
  const std::size_t indent = digit != std::string_view::npos
                                 ? key_column + static_cast<std::size_t>(indicators[digit] - '0')
                                 : std::max(indent_of(source.line(first)), key_column + 1);
  std::size_t rows = 0;
  std::size_t after = first;
  for (; indent_of(source.line(after)) >= indent; after = source.next_filled_line(after + 1)) ++rows;

  const std::string_view next = source.line(after);
  if (!is_data_behind_hash(next)) return rows;
  if (indent_of(next) > key_column && key_column == key_column_of(source.line(header))) {
    throw shallow_block_line(source, header, after);
  }
  if (rows == 0 || trim(next).size() == trim(source.line(after - 1)).size()) {
    throw source.error(source.start_of(after) + indent_of(next), "YAML reads this line as a comment",
                       "if it is part of the text, indent it further than the key");
  }
  return rows;
}

bool joins_quoted_lines(const YamlData& value) {
  const std::string_view rest = value.source->from(value.offset);
  const std::string_view quoted = rest.substr(0, quoted_length(rest));
  const std::size_t end = quoted.find('\n');
  return end != std::string_view::npos && quoted[end - 1] != '\\' &&
         value.text.find('\n') == std::string::npos;
}

}  // namespace

const std::string& verbatim_text(const YamlEntry& entry, std::vector<Warning>& warnings) {
  const YamlData& key = entry.key.data();
  const YamlData& value = entry.value.data();
  const YamlSource& source = *key.source;
  const std::size_t key_line = source.line_of(key.offset);
  const std::size_t key_column = key.offset - source.start_of(key_line);

  if (value.style == YamlNode::Style::plain) {
    check_rest_of_line(source, std::min(source.text().find(':', key.offset), source.text().size() - 1) + 1);
    check_lines_below(source, key_line, key_column);
  }
  if (value.kind == YamlNode::Kind::nothing) {
    throw entry.key.error(fmt::format("{} has no value", key.text),
                          fmt::format("write {}: \"\" for an empty text, or remove the line", key.text));
  }
  const std::string& text = entry.value.text();
  if (!fits_in_yaml(text)) throw entry.value.error("this text is not UTF-8", "save the file as UTF-8");

  bool joins_lines = false;
  if (value.style == YamlNode::Style::plain) {
    joins_lines = !source.from(value.offset).starts_with(text);
    if (joins_lines && source.line(key_line).size() < wrapping_column) {
      throw entry.value.error("YAML would join the lines of this text into one",
                              fmt::format("write \"{}: |\" and put the lines below it, indented", key.text));
    }
    if (!joins_lines) check_rest_of_line(source, value.offset + text.size());
    check_lines_below(source, source.line_of(value.offset), key_column);
  } else if (value.style == YamlNode::Style::quoted) {
    joins_lines = joins_quoted_lines(value);
  } else if (value.offset > key.offset) {  // Otherwise it is an alias of a block elsewhere.
    const std::size_t rows = check_block(value, key_column);
    joins_lines = value.style == YamlNode::Style::folded && rows > split_lines(text).size();
  }
  if (joins_lines) {
    warnings.push_back(
        {entry.value.where(), "YAML joins the lines of this text; a block after | keeps them"});
  }
  return text;
}

}  // namespace judge::formats
