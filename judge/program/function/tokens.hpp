#pragma once

#include <cstddef>
#include <initializer_list>
#include <string_view>
#include <vector>

namespace judge::program::function {

enum class Syntax { cpp, java, rust, javascript, python, perl };

/// A word, a whole quoted literal, or one character of punctuation.
struct Token {
  std::string_view text;
  std::size_t offset = 0;
  std::size_t column = 0;     ///< From 0.
  bool in_directive = false;  ///< On a line of the C++ preprocessor.

  bool is_word() const;
  bool is_any_of(std::initializer_list<std::string_view> texts) const;
};

/// A source without its comments: exact enough to find definitions, and tolerant of any text.
class Tokens {
 public:
  Tokens(std::string_view source, Syntax syntax);  ///< The source must outlive this.

  std::size_t size() const { return tokens_.size(); }
  /// An empty token outside the source, even at index 0 - 1, so that looking around needs no checks.
  const Token& operator[](std::size_t index) const { return index < size() ? tokens_[index] : nothing_; }

  bool match_at(std::size_t index, std::initializer_list<std::string_view> sequence) const;
  bool contain(std::initializer_list<std::string_view> sequence) const;
  bool contain_any_of(std::initializer_list<std::string_view> words) const;
  /// The index of the ')' that closes the '(' at `open`, or size().
  std::size_t closing(std::size_t open) const;

 private:
  std::vector<Token> tokens_;
  Token nothing_;
};

}  // namespace judge::program::function
