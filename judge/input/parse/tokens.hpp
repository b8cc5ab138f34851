#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "input/parse/lexer.hpp"

namespace judge::input {

/// A position in the tokens of a source.
class Tokens {
 public:
  explicit Tokens(const Source& source) : source_(source), tokens_(tokenize(source)) {}

  const Token& peek(std::size_t ahead = 0) const {
    return tokens_[std::min(position + ahead, tokens_.size() - 1)];
  }
  bool at(Token::Kind kind, std::size_t ahead = 0) const { return peek(ahead).kind == kind; }
  /// Whether that keyword or symbol comes next.
  bool at(std::string_view word, std::size_t ahead = 0) const;
  /// Likewise for a word that may also be a name elsewhere.
  bool at_word(std::string_view word, std::size_t ahead = 0) const {
    return at(word, ahead) || (at(Token::Kind::name, ahead) && peek(ahead).text == word);
  }

  /// Whether a name and then `=`, `+=` or `-=` come next.
  bool at_assignment(std::size_t ahead = 0) const {
    return at(Token::Kind::name, ahead) && (at("=", ahead + 1) || at("+=", ahead + 1) || at("-=", ahead + 1));
  }
  /// How far ahead the `for` of the expression that starts here is; nothing if it has none.
  std::optional<std::size_t> distance_to_for() const;
  bool follows(std::string_view symbol) const { return position > 0 && tokens_[position - 1].text == symbol; }

  const Token& take();
  bool accept(std::string_view word);
  void expect(std::string_view word);
  const Token& expect(Token::Kind kind, std::string_view expected);
  const Token& expect_name();

  std::size_t offset() const { return peek().span.begin; }
  /// From `begin` to the end of the last token taken.
  Span since(std::size_t begin) const { return {begin, tokens_[position - 1].span.end}; }
  std::string written(Span span) const;  ///< Clipped for a message.

  [[noreturn]] void fail(Span span, const std::string& message, std::string hint = {}) const;
  /// "found X, expected ...", at the next token.
  [[noreturn]] void unexpected(std::string_view expected, std::string hint = {}) const;

  std::size_t position = 0;

 private:
  const Source& source_;
  std::vector<Token> tokens_;
};

}  // namespace judge::input
