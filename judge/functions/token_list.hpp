#pragma once

#include <cstddef>
#include <initializer_list>
#include <string_view>
#include <vector>

#include "program/tokens.hpp"

namespace judge::functions {

struct Lexeme : program::Token {
  std::size_t column = 0;     ///< From 0.
  bool in_directive = false;  ///< On a line of the C++ preprocessor.

  bool is_word() const { return kind == Kind::word; }
  bool is_any_of(std::initializer_list<std::string_view> texts) const;
};

/// A source's tokens, to be searched. Symbols are single characters, so that `>>` closes two brackets, and
/// directives are split like other lines.
class TokenList {
 public:
  TokenList(std::string_view source, program::Family family);  ///< The source must outlive this.

  std::size_t size() const { return tokens_.size(); }
  /// An empty token outside the source, even at index 0 - 1, so that looking around needs no checks.
  const Lexeme& operator[](std::size_t index) const { return index < size() ? tokens_[index] : nothing_; }

  bool match_at(std::size_t index, std::initializer_list<std::string_view> sequence) const;
  bool contain(std::initializer_list<std::string_view> sequence) const;
  bool contain_any_of(std::initializer_list<std::string_view> words) const;
  /// The index of the ')' that closes the '(' at `open`, or size().
  std::size_t closing(std::size_t open) const;

 private:
  void add(std::string_view source, const program::Token& token, bool in_directive);

  std::vector<Lexeme> tokens_;
  Lexeme nothing_;
  std::size_t line_start_ = 0;  ///< Of the last token added.
};

}  // namespace judge::functions
