#include <fmt/format.h>

#include <array>

#include "base/text.hpp"
#include "commands/mutate/mutation/code.hpp"

namespace judge::commands::mutate::mutation {
namespace {

struct Swap {
  std::string_view from;
  std::string_view to;  ///< Alternatives, between blanks.
};

constexpr std::array<Swap, 27> binary_swaps = {{
    {"<", "<= >"},  {"<=", "< >="}, {">", ">= <"}, {">=", "> <="}, {"==", "!= <= >="}, {"!=", "== < >"},
    {"+", "-"},     {"-", "+"},     {"*", "+"},    {"/", "*"},     {"//", "*"},        {"%", "/"},
    {"+=", "-= ="}, {"-=", "+="},   {"*=", "+="},  {"/=", "*="},   {"|=", "&= ="},     {"^=", "|="},
    {"&&", "||"},   {"||", "&&"},   {"and", "or"}, {"or", "and"},  {"&", "|"},         {"|", "&"},
    {"^", "|"},     {"<<", ">>"},   {">>", "<<"},
}};

/// `T& x` and `T *x` declare, and are seldom spaced as an operation is.
bool looks_like_declarator(const Code& code, std::size_t at) {
  const bool touches_left = code[at - 1].end() == code[at].offset;
  const bool touches_right = code[at].end() == code[at + 1].offset;
  return is_one_of(code[at].text, {"*", "&", "&&"}) && code.family() == program::Family::c &&
         touches_left != touches_right;
}

bool is_stream_operator(const Code& code, std::size_t at) {
  if (code.family() != program::Family::c || !is_one_of(code[at].text, {"<<", ">>"})) return false;
  const bool in_expression = code[code.parent(at)].is("(") || code[code.parent(at)].is("[");
  return code[at - 1].kind != program::Token::Kind::number && !(in_expression && !code[at - 1].is("cin"));
}

bool is_binary_operator(const Code& code, std::size_t at) {
  return code.ends_operand(at - 1) && !code.is_type_bracket(at) && !looks_like_declarator(code, at) &&
         !is_stream_operator(code, at) && !(code.family() == program::Family::rust && code[at].is("|"));
}

void swap_binary(const Code& code, std::size_t at, std::vector<Mutation>& found) {
  for (const Swap& swap : binary_swaps) {
    if (!code[at].is(swap.from)) continue;
    for (const std::string_view other : split_words(swap.to)) {
      const bool floors = other == "/" && code.family() == program::Family::python;
      found.push_back(replacing(code, at, at, floors ? "//" : std::string(other)));
    }
  }
}

void swap_unary(const Code& code, std::size_t at, std::vector<Mutation>& found) {
  const bool is_prefix = !code.ends_operand(at - 1);
  if ((is_one_of(code[at].text, {"!", "-"}) && is_prefix) || code[at].is("not")) {
    found.push_back(replacing(code, at, at, ""));
  }
  // A loop that counts the wrong way only tells that any case runs it.
  if (is_one_of(code[at].text, {"++", "--"}) && !code.in_for_header(at)) {
    found.push_back(replacing(code, at, at, code[at].is("++") ? "--" : "++"));
  }
}

/// Makes the bound that starts at `first` one less or one more.
void shift_bound(const Code& code, std::size_t first, const char* shift, std::vector<Mutation>& found) {
  std::size_t end = first;
  while (end < code.size() && !is_one_of(code[end].text, {";", "&&", "||", ",", "{", ")", "]"})) {
    end = code.skip(end);
  }
  const bool is_constant = code[end - 1].kind == program::Token::Kind::number;
  if (end == first || is_constant || code.text(first, end - 1).find('\n') != std::string_view::npos) return;
  found.push_back(replacing(code, first, end - 1, fmt::format("{} {}", code.text(first, end - 1), shift)));
}

void shift_python_range(const Code& code, std::size_t opening, std::vector<Mutation>& found) {
  std::size_t comma = opening + 1;
  while (comma < code.partner(opening) && !(code[comma].is(",") && code.parent(comma) == opening)) ++comma;
  const bool has_start = code[comma].is(",");
  for (const char* shift : {"- 1", "+ 1"})
    shift_bound(code, has_start ? comma + 1 : opening + 1, shift, found);
  if (has_start) {
    shift_bound(code, opening + 1, "+ 1", found);
  } else {
    found.push_back(replacing(code, opening - 1, opening, "range(1, "));
    found.back().change = "range from 0 to range from 1";
  }
}

void shift_loop_bounds(const Code& code, std::size_t at, std::vector<Mutation>& found) {
  const program::Token& token = code[at];
  if (code.family() == program::Family::python && token.is("range") && code.partner(at + 1) != Code::none) {
    shift_python_range(code, at + 1, found);
  } else if (code.family() == program::Family::rust && is_one_of(token.text, {"..", "..="})) {
    found.push_back(replacing(code, at, at, token.is("..") ? "..=" : ".."));
    shift_bound(code, at + 1, token.is("..") ? "- 1" : "+ 1", found);
  } else if (code.in_for_header(at) && !code.is_type_bracket(at)) {
    if (token.is("<") || token.is(">=")) shift_bound(code, at + 1, "- 1", found);
    if (token.is(">") || token.is("<=") || token.is("=")) shift_bound(code, at + 1, "+ 1", found);
  }
}

}  // namespace

void mutate_operators(const Code& code, std::vector<Mutation>& found) {
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (code.is_incidental(at) || code[at - 1].is("operator")) continue;
    if (is_binary_operator(code, at)) swap_binary(code, at, found);
    swap_unary(code, at, found);
    shift_loop_bounds(code, at, found);
  }
}

}  // namespace judge::commands::mutate::mutation
