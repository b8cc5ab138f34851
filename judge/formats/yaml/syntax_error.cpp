#include "formats/yaml/syntax_error.hpp"

#include <fmt/format.h>

#include <optional>

#include "base/text.hpp"

namespace judge::formats {
namespace {

bool opens_block(std::string_view line) {
  const std::vector<std::string_view> words = split_words(line.substr(0, line.find(" #")));
  return !words.empty() && words.back().size() <= 2 && (words.back()[0] == '|' || words.back()[0] == '>');
}

// The line that opens the block which this line was meant to be part of.
std::optional<std::size_t> intended_block(const YamlSource& source, std::size_t number) {
  const std::size_t indent = indent_of(source.line(number));
  for (std::size_t above = number; above-- > 0;) {
    const std::string_view line = source.line(above);
    if (trim(line).empty() || indent_of(line) >= indent) continue;
    const bool is_cut_off = indent_of(source.line(source.next_filled_line(above + 1))) > indent;
    if (opens_block(line) && key_column_of(line) < indent && is_cut_off) return above;
    break;
  }
  return std::nullopt;
}

// YAML notices these on their own line or on the next.
std::optional<Error> web_page_leftover(const YamlSource& source, std::size_t number) {
  for (const std::size_t near : {number, number > 0 ? number - 1 : number}) {
    const std::string_view line = source.line(near);
    if (line.starts_with("```")) {
      return source.error(source.start_of(near), "this is a Markdown fence, not YAML",
                          "remove the lines of ```");
    }
    if (const std::size_t at = line.find(no_break_space); at != std::string_view::npos) {
      return source.error(source.start_of(near) + at, "YAML does not take a no-break space for a blank",
                          "such spaces come with text copied from a web page: type an ordinary one");
    }
  }
  return std::nullopt;
}

}  // namespace

Error shallow_block_line(const YamlSource& source, std::size_t header, std::size_t line) {
  const std::size_t indent = indent_of(source.line(line));
  return source.error(source.start_of(line) + indent,
                      "this line is indented less than the first line of its block",
                      fmt::format("line them up; if the first line starts with blanks, write |{} on line {}",
                                  indent - key_column_of(source.line(header)), header + 1));
}

Error explain_syntax_error(const YamlSource& source, std::size_t offset, const std::string& complaint) {
  const std::size_t number = source.line_of(offset);
  const std::string_view line = source.line(number);
  const auto says = [&](std::string_view words) { return complaint.find(words) != std::string::npos; };

  if (line.substr(key_column_of(line)).starts_with('\t')) {
    return source.error(source.start_of(number) + key_column_of(line), "this line is indented with a tab",
                        "YAML allows only spaces here: replace the tab");
  }
  if (auto pasted = web_page_leftover(source, number)) return *std::move(pasted);
  if (const auto header = intended_block(source, number)) return shallow_block_line(source, *header, number);
  if (says("anchor") || says("alias")) {
    return source.error(offset, "YAML reads text that starts with * or & as an alias or an anchor",
                        "put the text in quotes, or in a block: | and then indented lines");
  }
  if (says("illegal map value")) {
    return source.error(
        offset, "YAML does not expect a key here",
        "line the key up with its neighbours; or, if the colon is part of a text, quote that");
  }
  if (says("flow")) {
    return source.error(offset, "a [ or { is not properly closed before this point",
                        "close it; or, if it is part of a text, put the text in quotes");
  }
  if (says("escape") || says("hex")) {
    return source.error(offset, "a backslash in double quotes starts an escape, and this one is unknown",
                        "double the backslash, or use single quotes");
  }
  if (says("end of map") || says("end of sequence")) {
    return source.error(offset, "this does not fit with the lines above",
                        "check its indentation; a text of several lines needs | after its key");
  }
  return source.error(offset, "this is not valid YAML: " + printable(complaint),
                      "text with punctuation is safest in quotes, or in a block: | and then indented lines");
}

}  // namespace judge::formats
