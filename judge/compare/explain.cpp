#include "compare/explain.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "compare/prefix.hpp"
#include "compare/token.hpp"

namespace judge::compare {
namespace {

constexpr std::size_t longest_quote = 24;

// One text's half of a mismatch.
struct Side {
  Cursor whole;
  std::string_view rest;   // From the mismatch on.
  std::string_view token;  // Empty at a blank or at the end.
  Span span;

  bool starts_line() const { return span.column == 1; }
  bool is_whole_line() const {
    const std::string_view after = rest.substr(token.size());
    return starts_line() && (after.empty() || after[0] == '\n' || after[0] == '\r');
  }
};

Side side_at(const Cursor& whole, const char* at, Blanks blanks) {
  // A CRLF is one line ending.
  const auto offset = static_cast<std::size_t>(at - whole.position());
  if (offset > 0 && whole.rest().substr(offset - 1).starts_with("\r\n")) --at;
  Cursor cursor = whole;
  cursor.move_to(at);
  const std::string_view rest = cursor.rest();
  const bool at_token = !rest.empty() && !blanks.contain(rest[0]);
  const std::string_view token = at_token ? cursor.take_token(blanks) : rest.substr(0, 0);
  const bool at_space = rest.starts_with(' ') || rest.starts_with('\t');
  return {whole, rest, token, locate(whole, at_space ? rest.substr(0, 1) : token)};
}

std::string place_of_token(const Side& side, Blanks blanks) {
  Cursor line = side.whole.up_to(side.rest.data());
  line.advance(side.span.offset + 1 - side.span.column);
  std::size_t number = 1;
  while (!line.take_token(blanks).empty()) ++number;
  return fmt::format("line {}, token {}", side.span.line, number);
}

// Where the next token was due: straight after the last one.
Span span_after_last_token(const Side& side, Blanks blanks) {
  std::string_view text = side.whole.rest();
  while (!text.empty() && blanks.contain(text.back())) text.remove_suffix(1);
  return locate(side.whole, text.substr(text.size()));
}

bool is_line_ending(std::string_view rest) { return rest.starts_with('\n') || rest.starts_with("\r\n"); }

std::string describe(const Side& side, const Side& other) {
  if (!side.token.empty()) return quote(side.token);
  if (side.rest.empty()) return "the end of the output";
  if (is_line_ending(side.rest) && is_line_ending(other.rest)) {
    return side.rest[0] == '\r' ? "a CRLF line ending" : "an LF line ending";
  }
  if (is_line_ending(side.rest)) return side.starts_line() ? "an empty line" : "a line break";
  if (side.rest[0] == ' ') return "a space";
  return side.rest[0] == '\t' ? "a tab" : quote(side.rest.substr(0, 1));
}

// The start of the character in which two tokens first differ.
std::size_t first_unequal_character(std::string_view left, std::string_view right, bool ignore_case) {
  std::size_t at = common_prefix(left, right);
  const auto same_letter = [&] { return to_lower(left.substr(at, 1)) == to_lower(right.substr(at, 1)); };
  while (ignore_case && at < left.size() && at < right.size() && same_letter()) ++at;
  while (at > 0 && at < left.size() && (left[at] & 0xC0) == 0x80) --at;
  return at;
}

// Rows of a map or picture, as opposed to numbers and words.
bool are_grid_rows(const Side& expected, const Side& actual) {
  const auto is_drawn = [](std::string_view row) {
    return row.find_first_of(".#*") != std::string_view::npos && !read_number(row);
  };
  return expected.is_whole_line() && actual.is_whole_line() && expected.token.size() == actual.token.size() &&
         (expected.token.size() > longest_quote || is_drawn(expected.token) || is_drawn(actual.token));
}

// Shrinks the span of a token to the character `at` bytes into it, and returns that character.
std::string_view narrow(Span& span, std::string_view token, std::size_t at) {
  const std::string_view cell = token.substr(at, std::max<std::size_t>(utf8_length(token.substr(at)), 1));
  span = {span.offset + at, span.line, span.column + at, cell.size()};
  return cell;
}

Difference explain_tokens(Side expected, Side actual, const Rules& rules) {
  const std::string place = place_of_token(actual, Blanks(rules.page_breaks_are_blank));
  const std::size_t at = first_unequal_character(expected.token, actual.token, rules.ignore_case);
  std::string message;
  if (are_grid_rows(expected, actual)) {
    const std::size_t column = character_count(actual.token.substr(0, at)) + 1;
    message = fmt::format("line {}, column {}: expected {}, got {}", actual.span.line, column,
                          quote(narrow(expected.span, expected.token, at)),
                          quote(narrow(actual.span, actual.token, at)));
  } else if (at >= longest_quote) {
    const auto around = [&](std::string_view token) {
      return quote(clip_tail(token.substr(0, at), 8).append(token.substr(at, longest_quote)));
    };
    message = fmt::format("{}, character {}: expected {}, got {}", place,
                          character_count(actual.token.substr(0, at)) + 1, around(expected.token),
                          around(actual.token));
    narrow(expected.span, expected.token, at);
    narrow(actual.span, actual.token, at);
  } else {
    message = fmt::format("{}: expected {}, got {}", place, quote(expected.token), quote(actual.token));
  }
  return {message, "", expected.span, actual.span};
}

}  // namespace

std::string quote(std::string_view text) {
  const std::string shown = replace_all(printable(clip(text, longest_quote)), "\t", "\\t");
  return fmt::format("{0}{1}{0}", shown.find('"') == std::string::npos ? '"' : '\'', shown);
}

Span locate(Cursor whole, std::string_view part) {
  const char* start = whole.position();
  const char* line_start = start;
  std::size_t line = 1;
  for (Cursor before = whole.up_to(part.data()); !before.at_end();) {
    const std::string_view chunk = before.rest().substr(0, Cursor::stride);
    const auto breaks = static_cast<std::size_t>(std::count(chunk.begin(), chunk.end(), '\n'));
    if (breaks > 0) line_start = chunk.data() + chunk.rfind('\n') + 1;
    line += breaks;
    before.advance(chunk.size());
  }
  return {static_cast<std::size_t>(part.data() - start), line,
          static_cast<std::size_t>(part.data() - line_start) + 1, part.size()};
}

Difference explain(const Cursor& expected, const Cursor& actual, const Mismatch& mismatch,
                   const Rules& rules) {
  const Blanks blanks(rules.page_breaks_are_blank);
  const Side wanted = side_at(expected, mismatch.expected, blanks);
  const Side given = side_at(actual, mismatch.actual, blanks);
  if (!wanted.token.empty() && !given.token.empty()) return explain_tokens(wanted, given, rules);
  if (!wanted.token.empty() && given.rest.empty()) {
    return {fmt::format("{}: expected {}, but the output ended early", place_of_token(wanted, blanks),
                        quote(wanted.token)),
            "", wanted.span, wanted.starts_line() ? given.span : span_after_last_token(given, blanks)};
  }
  if (wanted.rest.empty() && !given.token.empty()) {
    return {fmt::format("{}: surplus token {} after the end of the answer", place_of_token(given, blanks),
                        quote(given.token)),
            "", given.starts_line() ? wanted.span : span_after_last_token(wanted, blanks), given.span};
  }
  return {fmt::format("line {}, column {}: expected {}, got {}", given.span.line, given.span.column,
                      describe(wanted, given), describe(given, wanted)),
          "", wanted.span, given.span};
}

Difference explain(const Cursor& expected, const Cursor& actual, const Leftovers& leftovers, Unit unit) {
  const auto span_of = [](const Cursor& whole, std::string_view item) {
    return locate(whole, item.empty() ? whole.rest().substr(whole.rest().size()) : item);
  };
  Difference difference{"", "", span_of(expected, leftovers.missing), span_of(actual, leftovers.surplus)};
  const std::string_view noun = unit == Unit::line ? "line" : "token";
  if (leftovers.surplus.empty()) {
    difference.message =
        fmt::format("the output ended early, without the {} {}", noun, quote(leftovers.missing));
    return difference;
  }
  difference.message =
      fmt::format("line {}: surplus {} {}", difference.actual.line, noun, quote(leftovers.surplus));
  if (!leftovers.missing.empty())
    difference.message += fmt::format(", and {} is missing", quote(leftovers.missing));
  return difference;
}

}  // namespace judge::compare
