#pragma once

#include <string>
#include <vector>

#include "input/model/source.hpp"

namespace judge::input {

struct Token {
  enum class Kind { name, keyword, symbol, number, string, character_class, separator, end };

  Kind kind = Kind::end;
  Span span;
  std::string text;  ///< As written, but a string without quotes and escapes, and a class as its members.
};

/// Ends with Kind::end. Separators that mean nothing, such as one after `{`, are dropped.
std::vector<Token> tokenize(const Source& source);

}  // namespace judge::input
