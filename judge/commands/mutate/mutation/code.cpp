#include "commands/mutate/mutation/code.hpp"

#include <algorithm>

namespace judge::commands::mutate::mutation {

bool is_one_of(std::string_view text, std::initializer_list<std::string_view> choices) {
  return std::ranges::find(choices, text) != choices.end();
}

Code::Code(std::string_view source, program::Family language_family)
    : TokenList(source, language_family, Split::for_expressions), type_brackets_(size()) {
  for (std::size_t at = 0; at < size() && family() != program::Family::python; ++at) {
    if ((*this)[at].is("<") && !type_brackets_[at]) mark_type_brackets(at);
  }
  mark_incidental();
}

// What lies between the brackets of a generic type is words and little else, which `i < n; ...` is not.
void Code::mark_type_brackets(std::size_t opening) {
  const program::Token& before = (*this)[opening - 1];
  if (before.kind != program::Token::Kind::word && !before.is("::")) return;
  std::vector<std::size_t> brackets;
  int depth = 0;
  for (std::size_t at = opening; at < size() && at < opening + 100; ++at) {
    const program::Token& token = (*this)[at];
    if (is_one_of(token.text, {"<", ">", ">>", ">>>"})) {
      brackets.push_back(at);
      depth += token.is("<") ? 1 : -static_cast<int>(token.text.size());
    } else if (is_one_of(token.text, {"(", "["}) && partner(at) != none) {
      at = partner(at);
    } else if (token.kind == program::Token::Kind::symbol &&
               !is_one_of(token.text, {",", "::", "*", "&", ".", "..."})) {
      return;
    }
    if (depth < 0) return;
    if (depth > 0) continue;
    for (const std::size_t bracket : brackets) type_brackets_[bracket] = true;
    return;
  }
}

void Code::mark_incidental() {
  incidental_.resize(size());
  for (std::size_t first = 0, end = 1; first < size(); first = end++) {
    while (end < size() && !starts_line(end) && !is_one_of((*this)[end - 1].text, {";", "{"})) ++end;
    bool incidental = is_one_of((*this)[first].text, {"import", "use", "package", "#"});
    for (std::size_t at = first; at < end; ++at) {
      incidental |=
          is_one_of((*this)[at].text, {"sync_with_stdio", "assert", "static_assert", "cerr", "stderr",
                                       "eprintln", "setrecursionlimit", "stack_size", "__name__", "import"});
      incidental |= (*this)[at].is("tie") && is_one_of((*this)[at - 1].text, {".", "->"});
    }
    for (std::size_t at = first; at < end; ++at) incidental_[at] = incidental;
  }
}

bool Code::in_for_header(std::size_t at) const {
  return (*this)[parent(at)].is("(") && (*this)[parent(at) - 1].is("for");
}

bool Code::ends_operand(std::size_t at) const {
  const program::Token& token = (*this)[at];
  if (token.kind == program::Token::Kind::symbol) return is_one_of(token.text, {")", "]", "++", "--"});
  return token.kind != program::Token::Kind::directive &&
         !is_one_of(token.text, {"return", "case",  "else",  "in",    "and",    "or",       "not",   "if",
                                 "elif",   "while", "match", "yield", "lambda", "operator", "const", "auto",
                                 "int",    "long",  "char",  "void",  "double", "mut",      "move"});
}

}  // namespace judge::commands::mutate::mutation
