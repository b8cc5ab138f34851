#include "commands/mutate/mutation/code.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace judge::commands::mutate::mutation {

bool is_one_of(std::string_view text, std::initializer_list<std::string_view> choices) {
  return std::ranges::find(choices, text) != choices.end();
}

Code::Code(std::string_view source, program::Family family) : source_(source), family_(family) {
  for (const program::Token& token : program::tokenize(source, family)) {
    tokens_.push_back(token);
    in_macro_.push_back(false);
    if (token.kind == program::Token::Kind::directive) add_macro_body(token);
  }
  pair_brackets();
  type_brackets_.resize(size());
  for (std::size_t at = 0; at < size() && family != program::Family::python; ++at) {
    if (tokens_[at].is("<") && !type_brackets_[at]) mark_type_brackets(at);
  }
  mark_incidental();
}

void Code::add_macro_body(const program::Token& directive) {
  const std::vector<program::Token> parts = program::tokenize(directive.text.substr(1), family_);
  if (parts.size() < 3 || !parts[0].is("define")) return;
  auto body = parts.begin() + 2;
  if (body->is("(") && body->offset == parts[1].end())
    body = std::ranges::find(parts, ")", &program::Token::text);
  for (; body != parts.end(); ++body) {
    if (body->is(")") && tokens_.back().kind == program::Token::Kind::directive) continue;
    tokens_.push_back({body->kind, body->text, directive.offset + 1 + body->offset});
    in_macro_.push_back(true);
  }
}

void Code::pair_brackets() {
  partners_.assign(size(), none);
  std::vector<std::size_t> open;
  for (std::size_t at = 0; at < size(); ++at) {
    if (is_one_of(tokens_[at].text, {")", "]", "}"}) && !open.empty()) {
      partners_[at] = open.back();
      partners_[open.back()] = at;
      open.pop_back();
    }
    parents_.push_back(open.empty() ? none : open.back());
    if (is_one_of(tokens_[at].text, {"(", "[", "{"})) open.push_back(at);
  }
}

// What lies between the brackets of a generic type is words and little else, which `i < n; ...` is not.
void Code::mark_type_brackets(std::size_t opening) {
  const program::Token& before = (*this)[opening - 1];
  if (before.kind != program::Token::Kind::word && !before.is("::")) return;
  std::vector<std::size_t> brackets;
  int depth = 0;
  for (std::size_t at = opening; at < size() && at < opening + 100; ++at) {
    const program::Token& token = tokens_[at];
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
    while (end < size() && !starts_line(end) && !is_one_of(tokens_[end - 1].text, {";", "{"})) ++end;
    bool incidental = is_one_of(tokens_[first].text, {"import", "use", "package", "#"});
    for (std::size_t at = first; at < end; ++at) {
      incidental |=
          is_one_of(tokens_[at].text, {"sync_with_stdio", "assert", "static_assert", "cerr", "stderr",
                                       "eprintln", "setrecursionlimit", "stack_size", "__name__", "import"});
      incidental |= tokens_[at].is("tie") && is_one_of((*this)[at - 1].text, {".", "->"});
    }
    for (std::size_t at = first; at < end; ++at) incidental_[at] = incidental;
  }
}

std::string_view Code::text(std::size_t first, std::size_t last) const {
  return source_.substr(tokens_[first].offset, tokens_[last].end() - tokens_[first].offset);
}

bool Code::starts_line(std::size_t at) const {
  if (at == 0 || at >= size()) return true;
  const std::size_t gap = std::min(tokens_[at - 1].end(), tokens_[at].offset);
  return !tokens_[at - 1].is("\\") &&
         source_.substr(gap, tokens_[at].offset - gap).find('\n') != std::string_view::npos;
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
