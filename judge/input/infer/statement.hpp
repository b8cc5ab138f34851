#pragma once

#include <map>
#include <string>
#include <vector>

#include "input/infer/words.hpp"

namespace judge::input::infer {

/// A longer sentence is not read.
inline constexpr std::size_t most_sentence_words = 400;

enum class Section { story, input, constraints, output, notes };

struct Sentence {
  Section section = Section::story;
  std::string text;  ///< For quoting.
  std::vector<Word> words;
};

/// A picture of the input in variables, such as "N M" above "A_1 ... A_N": the words of each line.
using Template = std::vector<std::vector<Word>>;

struct Statement {
  std::vector<Sentence> sentences;
  std::vector<Template> templates;
  std::vector<std::string> samples;  ///< Their inputs.
  bool has_arguments = false;        ///< The samples are a function's arguments: "nums = [1,2], k = 3".
  std::map<std::string, std::string> restored_powers;  ///< Such as "105", which a copy made of "10^5".
};

/// From text copied out of a browser, Markdown, LaTeX or HTML. Throws an Error if it is far too long.
Statement read_statement(std::string_view page);

}  // namespace judge::input::infer
