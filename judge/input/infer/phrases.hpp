#pragma once

#include <span>
#include <string_view>

#include "input/infer/term.hpp"
#include "input/infer/words.hpp"

namespace judge::input::infer {

/// What a phrase does to the subject of its sentence, which its meaning calls X. Its captures are A and B.
/// A meaning with Y relates each further subject to the first.
enum class Effect {
  filler,      ///< It may stand anywhere.
  nothing,     ///< It says something that forbids no input.
  subject,     ///< The meaning is the new subject.
  rows,        ///< The subject is the lines that were described last, each as a whole.
  holds,       ///< The meaning is a formula that is true.
  equals,      ///< The same, but it may be an explanation: "a_i is 1 if ...".
  trait,       ///< Of a list, as the notation spells it.
  graph,       ///< Of the edges.
  characters,  ///< The meaning is a class that the subject's characters may come from.
  choices,     ///< The capture lists its values or its characters.
  once,        ///< Each captured character occurs once in the text or the grid, or `at least` once.
  text,        ///< It is text.
  decimals,    ///< It has at most that many, or `exactly` that many.
  all_tests,   ///< The sums of this sentence are over all sub-tests.
  form,        ///< The sentence is about the queries that start with the meaning, or else with the capture.
};

/// A pattern is a list of:
///
///     at_most|below   one of these, where _ joins words     x?  x*   optional, repeated
///     <noun>          one of a named group of words         ~        up to 12 words of any kind
///     <word>          any English word                      ...      the rest of the clause
///     {term} {count} {name} {names} {range} {choices} {formula}    captures, as formula.hpp reads them
struct Phrase {
  std::string_view pattern;
  Effect effect = Effect::nothing;
  std::string_view meaning;
};

struct WordGroup {
  std::string_view name;
  std::string_view words;
};

std::span<const Phrase> phrases();
std::span<const WordGroup> word_groups();

struct PhraseMatch {
  const Phrase* phrase = nullptr;
  std::size_t end = 0;
  std::vector<std::vector<Term>> captures;  ///< A range gives two.
};

/// The longest phrase that starts there; of equals, the first in the table.
std::optional<PhraseMatch> match_phrase(Words words, std::size_t at);

}  // namespace judge::input::infer
