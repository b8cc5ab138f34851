#include "functions/token_list.hpp"

#include <algorithm>

namespace judge::functions {

bool Lexeme::is_any_of(std::initializer_list<std::string_view> texts) const {
  return std::find(texts.begin(), texts.end(), text) != texts.end();
}

TokenList::TokenList(std::string_view source, program::Family family) {
  for (const program::Token& token : program::tokenize(source, family)) {
    if (token.kind != program::Token::Kind::directive) {
      add(source, token, false);
      continue;
    }
    add(source, {program::Token::Kind::symbol, token.text.substr(0, 1), token.offset}, true);
    for (program::Token part : program::tokenize(token.text.substr(1), family)) {
      part.offset += token.offset + 1;
      add(source, part, true);
    }
  }
}

void TokenList::add(std::string_view source, const program::Token& token, bool in_directive) {
  for (std::size_t at = (*this)[size() - 1].offset; at < token.offset; ++at) {
    if (source[at] == '\n') line_start_ = at + 1;
  }
  const std::size_t step = token.kind == program::Token::Kind::symbol ? 1 : token.text.size();
  for (std::size_t at = 0; at < token.text.size(); at += step) {
    const std::size_t offset = token.offset + at;
    tokens_.push_back(
        {{token.kind, token.text.substr(at, step), offset}, offset - line_start_, in_directive});
  }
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

std::size_t TokenList::closing(std::size_t open) const {
  int depth = 0;
  for (std::size_t index = open; index < size(); ++index) {
    if (tokens_[index].text == "(") ++depth;
    if (tokens_[index].text == ")" && --depth == 0) return index;
  }
  return size();
}

}  // namespace judge::functions
