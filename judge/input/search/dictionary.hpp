#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "input/model/integer.hpp"

namespace judge::input {

/// Numbers and words that are likely to matter to a program, each once and in the order found.
struct Dictionary {
  /// Takes the quoted texts and the numbers, such as 1e9+7 or 1<<20, from source code in any language.
  void add_source(std::string_view code);
  /// Takes the words and numbers from the start of an input or an answer.
  void add_text(std::string_view text);

  std::vector<Integer> numbers;
  std::vector<std::string> words;
};

}  // namespace judge::input
