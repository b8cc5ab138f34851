#include "compare/hints.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <utility>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "compare/explain.hpp"
#include "compare/token.hpp"

namespace judge::compare {
namespace {

// Reordering needs memory in proportion to the text, which a mere hint is not worth.
constexpr std::size_t largest_reordered_text = 2 << 20;

bool can_reorder(const Comparison& texts) {
  return texts.expected.rest().size() + texts.actual.rest().size() <= 2 * largest_reordered_text;
}

bool would_match(const Comparison& texts) {
  if (!first_mismatch(texts.expected, texts.actual, texts.rules)) return true;
  return texts.any_order && can_reorder(texts) &&
         !pair_off(texts.expected.rest(), texts.actual.rest(), *texts.any_order, texts.rules);
}

bool has_tokens(Cursor text) {
  text.take_gap();
  return !text.at_end();
}

std::size_t count_tokens(Cursor text) {
  std::size_t count = 0;
  while (!text.take_token().empty()) ++count;
  return count;
}

// Whether the texts are equal once every byte that `ignored` picks is left out.
template <typename Predicate>
bool equal_without(Cursor left, Cursor right, Predicate ignored) {
  for (;; left.advance(1), right.advance(1)) {
    while (!left.at_end() && ignored(*left.position())) left.advance(1);
    while (!right.at_end() && ignored(*right.position())) right.advance(1);
    if (left.at_end() || right.at_end()) return left.at_end() && right.at_end();
    if (*left.position() != *right.position()) return false;
  }
}

std::string invisible_characters(const Comparison& texts, const Difference& difference) {
  const auto hides_any = [](const Cursor& text, const Span& span) {
    const std::string shown = clip(text.rest().substr(span.offset, span.length), 200);
    return printable(shown) != shown;
  };
  if (!hides_any(texts.actual, difference.actual) && !hides_any(texts.expected, difference.expected))
    return "";
  if (difference.actual.offset == 0 && has_byte_order_mark(texts.actual.rest())) {
    return "the output starts with an invisible byte order mark";
  }
  return fmt::format("the {} has invisible or invalid characters, shown as \\xNN",
                     hides_any(texts.actual, difference.actual) ? "output" : "answer");
}

// No tolerance is meant for an integer that went through a floating-point type.
std::string rounded_integer(const Comparison& texts, const Difference& difference) {
  const std::string_view wanted =
      texts.expected.rest().substr(difference.expected.offset, difference.expected.length);
  const std::string_view given =
      texts.actual.rest().substr(difference.actual.offset, difference.actual.length);
  const std::optional<double> exact = read_number(wanted);
  const std::optional<double> value = read_number(given);
  if (!exact || !value || !is_integer(wanted) || is_integer(given)) return "";
  const double error = std::abs(*value - *exact);
  const bool has_exponent = given.find_first_of("eE") != std::string_view::npos;
  if (error > 1e-5 * std::abs(*exact) || (!has_exponent && error < 1)) return "";
  return has_exponent ? "the answer is an integer; print the whole of it, without an exponent"
                      : "the answer is an integer; compute it without floating point, which loses digits";
}

std::string no_output(Comparison texts) {
  return has_tokens(texts.expected) && !has_tokens(texts.actual) ? "the program printed nothing" : "";
}

std::string spacing_only(Comparison texts) {
  if (texts.rules.spacing == Spacing::exact &&
      equal_without(texts.expected, texts.actual, [](char byte) { return byte == '\r'; })) {
    return "only the line endings differ (CRLF and LF)";
  }
  texts.rules.spacing = Spacing::free;
  texts.any_order.reset();
  const bool matches = would_match(texts) || equal_without(texts.expected, texts.actual,
                                                           [](char byte) { return Blanks().contain(byte); });
  return matches ? "only spacing differs" : "";
}

std::string letter_case_only(Comparison texts) {
  if (std::exchange(texts.rules.ignore_case, true) || !would_match(texts)) return "";
  return texts.rules.dialect == Dialect::native
             ? "only letter case differs; if any will do, use --ignore-case"
             : "only letter case differs";
}

std::string close_numbers(Comparison texts) {
  constexpr std::array<std::pair<double, std::string_view>, 5> tolerances = {
      {{0, "0"}, {1e-9, "1e-9"}, {1e-6, "1e-6"}, {1e-4, "1e-4"}, {1e-2, "1e-2"}}};
  const bool has_tolerance = texts.rules.tolerance.has_value();
  texts.rules.dialect = Dialect::native;
  for (const auto& [value, spelling] : tolerances) {
    texts.rules.tolerance = {value, value};
    if (!would_match(texts)) continue;
    if (has_tolerance) return fmt::format("the numbers agree only within {}; print more digits?", spelling);
    if (value == 0) return "the numbers are equal but written differently; is --tolerance needed?";
    return fmt::format("the numbers are close; if the problem allows it, use --tolerance {}", spelling);
  }
  return "";
}

// The next line that is not blank, or an empty one at the end. Counts the lines that it passes.
Cursor take_filled_line(Cursor& text, std::size_t& number) {
  while (true) {
    const Cursor line = text.take_line();
    ++number;
    if (has_tokens(line) || text.at_end()) return line;
  }
}

std::string debug_lines(Comparison texts) {
  std::size_t answer_line = 0;
  std::size_t output_line = 0;
  std::size_t extra_lines = 0;
  std::size_t first_extra = 0;
  Cursor wanted = take_filled_line(texts.expected, answer_line);
  for (Cursor given = take_filled_line(texts.actual, output_line); has_tokens(given);
       given = take_filled_line(texts.actual, output_line)) {
    if (!first_mismatch(wanted, given, texts.rules)) {
      wanted = take_filled_line(texts.expected, answer_line);
    } else if (extra_lines++ == 0) {
      first_extra = output_line;
    }
  }
  if (has_tokens(wanted) || extra_lines == 0) return "";
  const std::string others =
      extra_lines == 1 ? "" : fmt::format(" and {} more", with_thousands(extra_lines - 1));
  return fmt::format("right without line {}{}; debug output belongs on standard error", first_extra, others);
}

// Prompts and labels, as in "Enter n: The sum is 5".
std::string extra_words(Comparison texts) {
  std::string_view first_extra;
  std::string_view wanted = texts.expected.take_token();
  for (std::string_view given; !(given = texts.actual.take_token()).empty();) {
    if (!wanted.empty() && tokens_match(wanted, given, texts.rules)) {
      wanted = texts.expected.take_token();
    } else if (read_number(given)) {
      return "";
    } else if (first_extra.empty()) {
      first_extra = given;
    }
  }
  if (!wanted.empty() || first_extra.empty()) return "";
  return fmt::format("right without extra words such as {}; print only the answer", quote(first_extra));
}

std::string wrong_length(Comparison texts) {
  texts.rules.spacing = Spacing::free;
  const auto mismatch = first_mismatch(texts.expected, texts.actual, texts.rules);
  if (!mismatch) return "";
  texts.expected.move_to(mismatch->expected);
  texts.actual.move_to(mismatch->actual);
  if (texts.actual.at_end()) {
    return fmt::format("the output is right so far, but ends {} early",
                       count_of(count_tokens(texts.expected), "token"));
  }
  if (!texts.expected.at_end()) return "";
  return fmt::format("the whole answer is there, followed by {}",
                     count_of(count_tokens(texts.actual), "surplus token"));
}

std::string order_only(Comparison texts) {
  if (texts.any_order || texts.rules.dialect != Dialect::native) return "";
  for (const Unit unit : {Unit::line, Unit::token}) {
    texts.any_order = unit;
    if (!would_match(texts)) continue;
    return fmt::format("only the order differs; if any will do, use --compare unordered-{}",
                       unit == Unit::line ? "lines" : "tokens");
  }
  return "";
}

}  // namespace

std::string hint_for(const Comparison& comparison, const Difference& difference) {
  std::string hint = invisible_characters(comparison, difference);
  if (hint.empty()) hint = rounded_integer(comparison, difference);
  for (const auto guess : {no_output, spacing_only, letter_case_only, close_numbers, debug_lines, extra_words,
                           wrong_length, order_only}) {
    if (hint.empty()) hint = guess(comparison);
  }
  return hint;
}

}  // namespace judge::compare
