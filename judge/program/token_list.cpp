#include "program/token_list.hpp"

namespace judge::program {

TokenList::TokenList(std::string_view source, Family family, Split split)
    : source_(source), family_(family), split_(split) {
  for (const Token& token : tokenize(source, family))
    token.kind == Token::Kind::directive ? add_directive(token) : add(token, false);
  pair_brackets();
}

void TokenList::add(const Token& token, bool in_directive) {
  for (std::size_t at = (*this)[size() - 1].offset; at < token.offset; ++at) {
    if (source_[at] == '\n') line_start_ = at + 1;
  }
  const bool splits = token.kind == Token::Kind::symbol && split_ == Split::for_declarations;
  const std::size_t step = splits ? 1 : token.text.size();
  for (std::size_t at = 0; at < token.text.size(); at += step) {
    const std::size_t offset = token.offset + at;
    tokens_.push_back(
        {{token.kind, token.text.substr(at, step), offset}, offset - line_start_, in_directive});
  }
}

void TokenList::add_directive(const Token& directive) {
  const std::vector<Token> parts = tokenize(directive.text.substr(1), family_);
  auto part = parts.begin();
  if (split_ == Split::for_declarations) {
    add({Token::Kind::symbol, directive.text.substr(0, 1), directive.offset}, true);
  } else {
    add(directive, false);
    if (parts.size() < 3 || !parts[0].is("define")) return;
    part += 2;
    if (part->is("(") && part->offset == parts[1].end()) part = std::ranges::find(parts, ")", &Token::text);
    if (part != parts.end() && part->is(")")) ++part;
  }
  for (; part != parts.end(); ++part)
    add({part->kind, part->text, directive.offset + 1 + part->offset}, true);
}

void TokenList::pair_brackets() {
  partners_.assign(size(), none);
  std::vector<std::size_t> open;
  for (std::size_t at = 0; at < size(); ++at) {
    if (tokens_[at].is_any_of({")", "]", "}"}) && !open.empty()) {
      partners_[at] = open.back();
      partners_[open.back()] = at;
      open.pop_back();
    }
    parents_.push_back(open.empty() ? none : open.back());
    if (tokens_[at].is_any_of({"(", "[", "{"})) open.push_back(at);
  }
}

std::string_view TokenList::text(std::size_t first, std::size_t last) const {
  return source_.substr(tokens_[first].offset, tokens_[last].end() - tokens_[first].offset);
}

bool TokenList::starts_line(std::size_t index) const {
  if (index == 0 || index >= size()) return true;
  const std::size_t gap = std::min(tokens_[index - 1].end(), tokens_[index].offset);
  return !tokens_[index - 1].is("\\") &&
         source_.substr(gap, tokens_[index].offset - gap).find('\n') != std::string_view::npos;
}

bool TokenList::match_at(std::size_t index, std::initializer_list<std::string_view> sequence) const {
  return std::all_of(sequence.begin(), sequence.end(),
                     [&](std::string_view text) { return (*this)[index++].text == text; });
}

bool TokenList::contain(std::initializer_list<std::string_view> sequence) const {
  for (std::size_t index = 0; index < size(); ++index) {
    if (match_at(index, sequence)) return true;
  }
  return false;
}

bool TokenList::contain_any_of(std::initializer_list<std::string_view> words) const {
  return std::any_of(tokens_.begin(), tokens_.end(),
                     [&](const Lexeme& token) { return token.is_any_of(words); });
}

}  // namespace judge::program
