#include "compare/ordered.hpp"

#include <algorithm>

#include "compare/prefix.hpp"
#include "compare/token.hpp"

namespace judge::compare {
namespace {

const char* end_of(std::string_view text) { return text.data() + text.size(); }

// Moves both cursors over one stretch that surely matches, and says whether more of it may follow.
bool skip_stretch(Cursor& expected, Cursor& actual, Spacing spacing) {
  const std::size_t equal = common_prefix(expected.rest().substr(0, Cursor::stride), actual.rest());
  expected.advance(equal);
  actual.advance(equal);
  if (equal == Cursor::stride) return true;
  if (spacing == Spacing::exact) return false;

  const bool answer_has_cr = expected.rest().starts_with('\r');
  Cursor& crlf = answer_has_cr ? expected : actual;
  Cursor& lf = answer_has_cr ? actual : expected;
  if (!crlf.rest().starts_with("\r\n") || !lf.rest().starts_with('\n')) return false;
  const CrlfPrefix passed = common_prefix_but_for_cr(crlf.rest().substr(0, Cursor::stride), lf.rest());
  crlf.advance(passed.crlf);
  lf.advance(passed.lf);
  return true;
}

// Steps back to the end of the last token that is known to be whole, but not beyond `start`.
void back_to_token_end(Cursor& cursor, const char* start, bool inside_token, Blanks blanks) {
  const char* at = cursor.position();
  while (inside_token && at != start && !blanks.contain(at[-1])) --at;
  while (at != start && blanks.contain(at[-1])) --at;
  cursor.move_to(at);
}

// From the end of a token in both texts to the end of the last token before they next differ.
void skip_equal_tokens(Cursor& expected, Cursor& actual, Spacing spacing, Blanks blanks) {
  const Mismatch start{expected.position(), actual.position()};
  while (skip_stretch(expected, actual, spacing)) {
  }
  const auto goes_on = [&](const Cursor& cursor) {
    return !cursor.at_end() && !blanks.contain(*cursor.position());
  };
  const bool inside_token = goes_on(expected) || goes_on(actual);
  back_to_token_end(expected, start.expected, inside_token, blanks);
  back_to_token_end(actual, start.actual, inside_token, blanks);
}

std::optional<Mismatch> first_unequal_byte(std::string_view expected, std::string_view actual) {
  if (expected == actual) return std::nullopt;
  const std::size_t equal = common_prefix(expected, actual);
  return Mismatch{expected.data() + equal, actual.data() + equal};
}

// Two gaps agree as lines if they break as many lines and have the same blanks after the last break.
std::optional<Mismatch> mismatch_as_lines(std::string_view expected, std::string_view actual) {
  while (true) {
    const std::size_t expected_break = expected.find('\n');
    const std::size_t actual_break = actual.find('\n');
    const bool answer_breaks = expected_break != std::string_view::npos;
    const bool output_breaks = actual_break != std::string_view::npos;
    if (!answer_breaks && !output_breaks) return first_unequal_byte(expected, actual);
    if (!answer_breaks) return Mismatch{end_of(expected), actual.data() + actual_break};
    if (!output_breaks) return Mismatch{expected.data() + expected_break, end_of(actual)};
    expected.remove_prefix(expected_break + 1);
    actual.remove_prefix(actual_break + 1);
  }
}

std::optional<Mismatch> mismatch_of_gaps(std::string_view expected, std::string_view actual, Spacing spacing,
                                         bool at_end) {
  if (spacing == Spacing::exact) return first_unequal_byte(expected, actual);
  if (spacing == Spacing::free || at_end || expected == actual) return std::nullopt;
  return mismatch_as_lines(expected, actual);
}

}  // namespace

std::optional<Mismatch> first_mismatch(Cursor expected, Cursor actual, const Rules& rules) {
  const Blanks blanks(rules.page_breaks_are_blank);
  // Where every token is spelt differently, as reals often are, looking for equal stretches is wasted.
  bool worth_skipping = true;
  while (true) {
    if (worth_skipping) skip_equal_tokens(expected, actual, rules.spacing, blanks);
    const std::string_view expected_gap = expected.take_gap(blanks);
    const std::string_view actual_gap = actual.take_gap(blanks);
    const Mismatch here{expected.position(), actual.position()};
    const bool at_end = expected.at_end();
    if (at_end != actual.at_end()) return here;
    if (const auto mismatch = mismatch_of_gaps(expected_gap, actual_gap, rules.spacing, at_end)) {
      return mismatch;
    }
    if (at_end) return std::nullopt;

    const std::string_view wanted = expected.take_token(blanks);
    const std::string_view given = actual.take_token(blanks);
    worth_skipping = wanted == given;
    if (!worth_skipping && !tokens_match(wanted, given, rules)) return here;
  }
}

}  // namespace judge::compare
