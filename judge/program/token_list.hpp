#pragma once

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <string_view>
#include <vector>

#include "program/tokens.hpp"

namespace judge::program {

struct Lexeme : Token {
  std::size_t column = 0;     ///< From 0.
  bool in_directive = false;  ///< A part of a line of the C++ preprocessor.

  bool is_word() const { return kind == Kind::word; }
  bool is_any_of(std::initializer_list<std::string_view> texts) const {
    return std::find(texts.begin(), texts.end(), text) != texts.end();
  }
};

/// A source's tokens, with as much of their structure as can be told without parsing.
class TokenList {
 public:
  enum class Split {
    /// Symbols are single characters, so that `>>` closes two brackets, and directives are split like other
    /// lines.
    for_declarations,
    /// Operators and directives stay whole, and the tokens of its body follow a #define.
    for_expressions,
  };
  static constexpr std::size_t none = static_cast<std::size_t>(-9);

  /// The source must outlive this.
  TokenList(std::string_view source, Family family, Split split = Split::for_declarations);

  Family family() const { return family_; }
  std::size_t size() const { return tokens_.size(); }
  /// An empty token outside the source, even at index 0 - 1, so that looking around needs no checks.
  const Lexeme& operator[](std::size_t index) const { return index < size() ? tokens_[index] : nothing_; }
  /// From the start of one token to the end of another.
  std::string_view text(std::size_t first, std::size_t last) const;
  bool starts_line(std::size_t index) const;

  bool match_at(std::size_t index, std::initializer_list<std::string_view> sequence) const;
  bool contain(std::initializer_list<std::string_view> sequence) const;
  bool contain_any_of(std::initializer_list<std::string_view> words) const;

  std::size_t partner(std::size_t bracket) const { return bracket < size() ? partners_[bracket] : none; }
  /// The bracket that closes the one at `open`, or size().
  std::size_t closing(std::size_t open) const { return std::min(partner(open), size()); }
  /// The next token, or the one after the pair of brackets that opens here.
  std::size_t skip(std::size_t index) const {
    return (partner(index) != none ? std::max(partner(index), index) : index) + 1;
  }
  /// The bracket that opens the innermost pair around the token.
  std::size_t parent(std::size_t index) const { return index < size() ? parents_[index] : none; }

 private:
  void add(const Token& token, bool in_directive);
  void add_directive(const Token& directive);
  void pair_brackets();

  std::string_view source_;
  Family family_;
  Split split_;
  std::vector<Lexeme> tokens_;
  std::vector<std::size_t> partners_;
  std::vector<std::size_t> parents_;
  Lexeme nothing_;
  std::size_t line_start_ = 0;  ///< Of the last token added.
};

}  // namespace judge::program
