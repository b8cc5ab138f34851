#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "program/language.hpp"

namespace judge::program {

struct Token {
  enum class Kind { word, number, literal, symbol, directive };

  Kind kind = Kind::symbol;
  std::string_view text;  ///< A string or character literal with its quotes; a directive's whole line.
  std::size_t offset = 0;

  std::size_t end() const { return offset + text.size(); }
  bool is(std::string_view other) const { return text == other; }
};

/// Splits source, leaving out comments. Never fails. Perl is split only roughly, as it has so many quotes.
std::vector<Token> tokenize(std::string_view source, Family family);
/// What follows the # of a directive of C or C++. Nothing for any other token.
std::vector<Token> directive_words(const Token& token);

}  // namespace judge::program
