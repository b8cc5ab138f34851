#include "commands/mutate/mutation/code.hpp"

namespace judge::commands::mutate::mutation {
namespace {

/// The first token from `at` on, outside any brackets that open there, that `ends` is true of.
template <typename Ends>
std::size_t next_outside_brackets(const Code& code, std::size_t at, Ends ends) {
  while (at < code.size() && !ends(at)) at = code.skip(at);
  return at;
}

bool follows_header(const Code& code, std::size_t at, std::initializer_list<std::string_view> keywords) {
  return code[at - 1].is(")") && is_one_of(code[code.partner(at - 1) - 1].text, keywords);
}

bool starts_statement(const Code& code, std::size_t at) {
  if (!code[code.parent(at)].is("{") || code[at].in_directive ||
      code[at].kind == program::Token::Kind::directive)
    return false;
  return is_one_of(code[at - 1].text, {";", "{", "}", "else"}) ||
         follows_header(code, at, {"if", "for", "while"});
}

bool is_declaration(const Code& code, std::size_t at) {
  while (is_one_of(code[at + 1].text, {"::", "."})) at += 2;
  const program::Token& next = code[at + 1];
  return code[at].kind == program::Token::Kind::word &&
         (next.kind == program::Token::Kind::word || is_one_of(next.text, {"&", "*"}) ||
          code.is_type_bracket(at + 1) || (next.is("[") && code[at + 2].is("]")) ||
          is_one_of(code[at].text, {"auto", "let"}));
}

/// Only an early return can go: the last one leaves a function without its value.
bool is_early_return(const Code& code, std::size_t at) {
  if (follows_header(code, at, {"if"}) || follows_header(code, code.parent(at), {"if"})) return true;
  return code.family() == program::Family::rust && code.parent(code.parent(at)) != Code::none;
}

void drop_braced_statements(const Code& code, std::vector<Mutation>& found) {
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (!starts_statement(code, at) || code.is_incidental(at)) continue;
    if (is_one_of(code[at].text, {"if", "else", "for", "while", "do", "loop", "switch", "match", "case",
                                  "default", "try", "catch", "{", "}", ";", ",", "("}))
      continue;
    if (code[at].is("return") ? !is_early_return(code, at) : is_declaration(code, at)) continue;
    const std::size_t end = next_outside_brackets(code, at, [&](std::size_t token) {
      return is_one_of(code[token].text, {";", "{", "}"});
    });
    if (code[end].is(";")) found.push_back(replacing(code, at, end, ";"));
  }
}

void drop_python_statements(const Code& code, std::vector<Mutation>& found) {
  for (std::size_t at = 0; at < code.size();) {
    const bool is_header = is_one_of(code[at].text, {"if", "elif", "else", "for", "while", "def", "class",
                                                     "with", "try", "except", "finally"});
    const std::size_t end =
        next_outside_brackets(code, at + (code.partner(at) == Code::none ? 1 : 0), [&](std::size_t token) {
          return token > at && (code.starts_line(token) || code[token - 1].is(is_header ? ":" : ";"));
        });
    const bool does_nothing = code[at].kind == program::Token::Kind::literal ||
                              is_one_of(code[at].text, {"pass", "@", "global", "nonlocal"});
    if (!is_header && !does_nothing && !code.is_incidental(at)) {
      found.push_back(replacing(code, at, code[end - 1].is(";") && end - 1 > at ? end - 2 : end - 1, "pass"));
    }
    at = end;
  }
}

}  // namespace

void drop_statements(const Code& code, std::vector<Mutation>& found) {
  if (code.family() == program::Family::python) {
    drop_python_statements(code, found);
  } else {
    drop_braced_statements(code, found);
  }
}

}  // namespace judge::commands::mutate::mutation
