#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"

namespace judge::input::infer {

inline bool is_letter(char byte) { return (byte | 32) >= 'a' && (byte | 32) <= 'z'; }

/// Whether the word is among "these|words".
bool is_one_of(std::string_view word, std::string_view words);

/// A token of a statement.
struct Word {
  enum class Kind { english, name, number, quoted, symbol };

  Kind kind = Kind::symbol;
  std::string text;
  std::string lower;  ///< Empty if quoted, so that "tree" in quotes is no tree.
  int formula = 0;    ///< Which $...$ of its paragraph it is in, from 1.
  bool follows_space = false;
  std::size_t offset = 0;

  bool is(std::string_view words) const { return is_one_of(lower, words); }
  bool is_name() const { return kind == Kind::name; }
  bool is_comparison() const { return is("<|<=|>|>=|=|!="); }
};

using Words = std::span<const Word>;

/// Splits plain_prose. Words in formulas and single letters are names.
std::vector<Word> words_of(std::string_view text);
bool has_any(Words words, std::string_view wanted);

}  // namespace judge::input::infer
