#pragma once

#include <set>

#include "input/infer/phrases.hpp"
#include "input/infer/shape.hpp"
#include "input/infer/statement.hpp"

namespace judge::input::infer {

/// One thing that a sentence says, in the statement's own names.
struct Claim {
  Effect effect = Effect::holds;  ///< holds, trait, graph, characters, choices, once, text or decimals.
  std::vector<Term> terms;        ///< The formula, or the subjects.
  std::string text;               ///< The trait or the class.
  std::vector<Term> options;
  int sentence = none;
  std::string form;          ///< If set, it is about the queries that start so.
  bool is_aside = false;     ///< It stands among explanations, and may only repeat what is said elsewhere.
  bool is_fallback = false;  ///< It is unknown what the sentence is about.
  bool is_spelling = false;  ///< Its options are the characters of a text, not whole values.
};

struct Claims {
  std::vector<Claim> claims;
  std::set<int> unread;  ///< Sentences that may constrain the input in ways that no claim has.
};

Claims read_claims(const Statement& statement, const Shape& shape);

}  // namespace judge::input::infer
