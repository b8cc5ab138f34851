#include "compare/testlib.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "compare/explain.hpp"
#include "compare/hints.hpp"
#include "compare/token.hpp"

namespace judge::compare {
namespace {

constexpr Blanks testlib_blanks(false);

bool is_canonical_integer(std::string_view token) {
  return is_integer(token) && token[0] != '+' && !token.starts_with("-0") &&
         (token[0] != '0' || token == "0");
}

bool is_int64(std::string_view token) {
  std::int64_t value = 0;
  return is_canonical_integer(token) &&
         std::from_chars(token.data(), token.data() + token.size(), value).ec == std::errc();
}

bool is_real(std::string_view token) { return read_number(token, Dialect::testlib).has_value(); }
bool is_yes_or_no(std::string_view token) { return to_lower(token) == "yes" || to_lower(token) == "no"; }

// What every token of the answer must be. An output that matches such an answer is then well formed too.
struct TokenKind {
  bool (*holds)(std::string_view) = nullptr;
  std::string_view name;
};

enum class Reads { tokens, tokens_in_any_order, only_token, first_token, tokens_by_line, exact_lines };

struct StandardChecker {
  std::string_view name;
  Reads reads = Reads::tokens;
  TokenKind kind;
  double tolerance = 0;
  bool ignore_case = false;
};

constexpr TokenKind int64_kind{is_int64, "a 64-bit integer"};
constexpr TokenKind real_kind{is_real, "a number"};
constexpr TokenKind yes_no_kind{is_yes_or_no, "YES or NO"};

constexpr std::array<StandardChecker, 11> standard_checkers = {{
    {"wcmp"},
    {"lcmp", Reads::tokens_by_line},
    {"fcmp", Reads::exact_lines},
    {"ncmp", Reads::tokens, int64_kind},
    {"uncmp", Reads::tokens_in_any_order, int64_kind},
    {"hcmp", Reads::only_token, {is_canonical_integer, "an integer"}},
    {"rcmp4", Reads::tokens, real_kind, 1e-4},
    {"rcmp6", Reads::tokens, real_kind, 1e-6},
    {"rcmp9", Reads::tokens, real_kind, 1e-9},
    {"yesno", Reads::first_token, yes_no_kind, 0, true},
    {"nyesno", Reads::tokens, yes_no_kind, 0, true},
}};

Rules rules_of(const StandardChecker& checker) {
  Rules rules{.spacing = checker.reads == Reads::exact_lines ? Spacing::exact : Spacing::free,
              .ignore_case = checker.ignore_case,
              .dialect = Dialect::testlib,
              .page_breaks_are_blank = checker.reads == Reads::tokens_by_line};
  if (checker.tolerance > 0) rules.tolerance = {checker.tolerance, checker.tolerance};
  return rules;
}

std::string fault_in_answer(const StandardChecker& checker, const Cursor& answer) {
  if (checker.kind.holds == nullptr) return "";
  std::size_t count = 0;
  Cursor cursor = answer;
  for (std::string_view token; !(token = cursor.take_token(testlib_blanks)).empty(); ++count) {
    if (checker.kind.holds(token)) continue;
    return fmt::format("line {} of the answer has {}, but {} needs {}", locate(answer, token).line,
                       quote(token), checker.name, checker.kind.name);
  }
  if (count == 1 || (checker.reads != Reads::only_token && checker.reads != Reads::first_token)) return "";
  return fmt::format("the answer has {}, but {} needs one", count_of(count, "token"), checker.name);
}

// Lines that the output lacks count as empty, and only blanks may follow the answer's last line.
std::optional<Mismatch> first_mismatch_by_line(Cursor expected, Cursor actual, const Rules& rules) {
  while (!expected.at_end()) {
    const Cursor wanted = expected.take_line();
    if (wanted.at_end() && expected.at_end()) break;
    const Cursor given = actual.take_line();
    if (const auto mismatch = first_mismatch(wanted, given, rules)) return mismatch;
    // A CR at the very end of the file makes testlib read one character too many.
    if (actual.at_end() && !given.at_end() && actual.position()[-1] == '\r' &&
        !wanted.rest().ends_with('\r')) {
      return Mismatch{wanted.position() + wanted.rest().size(), actual.position() - 1};
    }
  }
  actual.take_gap(testlib_blanks);
  if (actual.at_end()) return std::nullopt;
  return Mismatch{expected.position(), actual.position()};
}

std::optional<Difference> find_difference_by_line(const Comparison& texts) {
  const auto mismatch = first_mismatch_by_line(texts.expected, texts.actual, texts.rules);
  if (!mismatch) return std::nullopt;
  Difference difference = explain(texts.expected, texts.actual, *mismatch, texts.rules);
  difference.hint = hint_for(texts, difference);
  return difference;
}

}  // namespace

std::vector<std::string> testlib_checker_names() {
  std::vector<std::string> names;
  names.reserve(standard_checkers.size());
  for (const StandardChecker& checker : standard_checkers) names.emplace_back(checker.name);
  return names;
}

CheckResult check_as_testlib(std::string_view name, Cursor expected, Cursor actual) {
  const StandardChecker& checker = *std::find_if(standard_checkers.begin(), standard_checkers.end(),
                                                 [&](const auto& known) { return known.name == name; });
  if (checker.reads == Reads::first_token) {
    const std::string_view first = Cursor(expected).take_token(testlib_blanks);
    expected = expected.up_to(first.data() + first.size());
  }
  if (std::string fault = fault_in_answer(checker, expected); !fault.empty()) {
    return CheckResult::failure(std::move(fault));
  }

  const std::size_t skipped = actual.rest().starts_with(utf8_mark) ? utf8_mark.size() : 0;
  actual.advance(skipped);
  Comparison texts{expected, actual, rules_of(checker)};
  if (checker.reads == Reads::tokens_in_any_order) texts.any_order = Unit::token;
  const bool by_line = checker.reads == Reads::tokens_by_line || checker.reads == Reads::exact_lines;
  auto difference = by_line ? find_difference_by_line(texts) : find_difference(texts, Hints::wanted);
  if (difference) {
    difference->actual.offset += skipped;
    if (difference->actual.line == 1) difference->actual.column += skipped;
  }
  return CheckResult::of(std::move(difference));
}

}  // namespace judge::compare
