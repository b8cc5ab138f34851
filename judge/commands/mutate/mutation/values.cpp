#include <fmt/format.h>

#include <array>
#include <charconv>
#include <cstdint>
#include <utility>

#include "commands/mutate/mutation/code.hpp"

namespace judge::commands::mutate::mutation {
namespace {

using WordPair = std::pair<std::string_view, std::string_view>;

constexpr std::array<WordPair, 3> opposite_words = {
    {{"true", "false"}, {"True", "False"}, {"break", "continue"}}};
constexpr std::array<WordPair, 10> opposite_calls = {{
    {"min", "max"},
    {"fmin", "fmax"},
    {"min_element", "max_element"},
    {"lower_bound", "upper_bound"},
    {"bisect_left", "bisect_right"},
    {"floor", "ceil"},
    {"any", "all"},
    {"any_of", "all_of"},
    {"front", "back"},
    {"first", "last"},
}};

template <std::size_t Count>
void swap_word(const Code& code, std::size_t at, const std::array<WordPair, Count>& pairs,
               std::vector<Mutation>& found) {
  for (const auto& [one, other] : pairs) {
    if (code[at].is(one)) found.push_back(replacing(code, at, at, std::string(other)));
    if (code[at].is(other)) found.push_back(replacing(code, at, at, std::string(one)));
  }
}

/// A value that stands for infinity is the classic one to get wrong, by starting from zero.
void zero_extreme(const Code& code, std::size_t at, std::vector<Mutation>& found) {
  const std::string_view text = code[at].text;
  const bool is_qualified =
      is_one_of(code[at - 1].text, {".", "::"}) && code[at - 2].kind == program::Token::Kind::word;
  const bool is_named_limit = is_one_of(text, {"INT_MIN", "INT_MAX", "LONG_MIN", "LONG_MAX", "LLONG_MIN",
                                               "LLONG_MAX", "INT64_MIN", "INT64_MAX"});
  const bool is_huge_number = code[at].kind == program::Token::Kind::number &&
                              is_one_of(text, {"1e9", "2e9", "1e18", "2e18", "4e18"});
  const bool is_float_infinity =
      text == "float" && code[at + 2].text.find("inf") != std::string_view::npos && code[at + 3].is(")");
  const bool is_first_element = code[at - 1].is("=") && code[at + 1].is("[") && code[at + 2].is("0") &&
                                code[at + 3].is("]") &&
                                (is_one_of(code[at + 4].text, {";", ","}) || code.starts_line(at + 4));
  if (is_named_limit || is_huge_number) {
    found.push_back(replacing(code, at, at, "0"));
  } else if (is_qualified && is_one_of(text, {"MIN", "MAX", "MIN_VALUE", "MAX_VALUE", "inf"})) {
    found.push_back(replacing(code, at - 2, at, "0"));
  } else if (is_float_infinity || is_first_element) {
    found.push_back(replacing(code, at, at + 3, "0"));
  }
}

void shift_constant(const Code& code, std::size_t at, std::vector<Mutation>& found) {
  const std::string_view text = code[at].text;
  const std::size_t digits = std::min(text.find_first_not_of("0123456789_'"), text.size());
  std::string plain(text.substr(0, digits));
  std::erase_if(plain, [](char letter) { return letter == '_' || letter == '\''; });
  const std::string_view suffix = text.substr(digits);
  const bool is_decimal = (suffix.empty() || is_one_of(suffix.substr(0, 1), {"l", "L", "u", "U", "i"})) &&
                          (plain.size() == 1 || !plain.starts_with('0'));
  const bool is_field = code[at - 1].is(".");
  std::int64_t value = 0;
  if (!is_decimal || is_field || plain.size() > 18) return;
  std::from_chars(plain.data(), plain.data() + plain.size(), value);

  const bool is_capacity = value >= 10 && code[at - 1].is("[") && code[at + 1].is("]");
  if (!is_capacity) found.push_back(replacing(code, at, at, fmt::format("{}{}", value + 1, suffix)));
  const bool may_be_negative =
      code.family() != program::Family::rust && !code[at - 1].is("[") && !code[at - 1].is("-");
  if (value > 0 || may_be_negative)
    found.push_back(replacing(code, at, at, fmt::format("{}{}", value - 1, suffix)));
}

/// `max(a, b)` as just one of its arguments, which is what forgetting a case comes to.
void keep_one_argument(const Code& code, std::size_t at, std::vector<Mutation>& found) {
  const std::size_t closing = code.partner(at + 1);
  if (!is_one_of(code[at].text, {"min", "max"}) || closing == Code::none) return;
  const std::size_t first =
      is_one_of(code[at - 2].text, {"std", "Math", "cmp"}) && code[at - 3].text != "::" ? at - 2 : at;
  std::vector<std::size_t> commas;
  for (std::size_t token = at + 2; token < closing; ++token) {
    if (code[token].is(",") && code.parent(token) == at + 1) commas.push_back(token);
  }
  const bool is_call =
      !code.ends_operand(first - 1) && !is_one_of(code[first - 1].text, {".", "::", "long", "int"});
  if (!is_call || commas.size() != 1 || code.text(first, closing).find('\n') != std::string_view::npos)
    return;
  for (const auto& [from, to] : {std::pair(at + 2, commas[0] - 1), std::pair(commas[0] + 1, closing - 1)}) {
    if (from > to) continue;
    const std::string_view argument = code.text(from, to);
    found.push_back(
        replacing(code, first, closing, from == to ? std::string(argument) : fmt::format("({})", argument)));
  }
}

bool is_exit_code(const Code& code, std::size_t at) {
  const std::size_t parameters = code.partner(code.parent(at) - 1);
  return code[at - 1].is("return") && code[parameters - 1].is("main");
}

}  // namespace

void mutate_values(const Code& code, std::vector<Mutation>& found) {
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (code.is_incidental(at) || is_exit_code(code, at)) continue;
    if (code[at].kind == program::Token::Kind::number) shift_constant(code, at, found);
    zero_extreme(code, at, found);
    swap_word(code, at, opposite_words, found);
    if (!code[at + 1].is("(") && !code[at + 1].is("<")) continue;
    swap_word(code, at, opposite_calls, found);
    keep_one_argument(code, at, found);
    const bool is_free = !is_one_of(code[at - 1].text, {".", "::"});
    if (is_free && is_one_of(code[at].text, {"abs", "llabs", "fabs"}))
      found.push_back(replacing(code, at, at, ""));
  }
}

}  // namespace judge::commands::mutate::mutation
