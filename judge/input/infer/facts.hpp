#pragma once

#include "input/infer/claims.hpp"
#include "input/infer/match.hpp"

namespace judge::input::infer {

/// One piece of a description beyond its shape. The bounds of a text are those of its length.
struct Fact {
  enum class Kind {
    lower,
    upper,
    options,     ///< The parts of `term`: constants, and ranges.
    characters,  ///< `text` lists them.
    decimals,
    trait,  ///< `text`, then the parts of `term` with "of" between them.
    graph,  ///< A trait of the block whose endpoints start with the variable.
    block_trait,
    require,  ///< After `step`. If `text` names an index, the parts of `term` are the condition and its
              ///< range.
  };

  Kind kind = Kind::lower;
  int variable = none;
  Term term;
  std::string text;
  int step = none;
  bool is_implied = false;  ///< A bound to fall back on, which may name later variables.
  int sentence = none;      ///< None for a guess.
  bool is_aside = false;

  bool says_the_same(const Fact& other) const {
    return kind == other.kind && variable == other.variable && term == other.term && text == other.text &&
           is_implied == other.is_implied && step == other.step;
  }
};

using Facts = std::vector<Fact>;

/// Marks the variables that are text, by the samples and the claims.
void settle_types(Shape& shape, const Observations& seen, const Claims& claims, const Statement& statement);
/// Adds the facts that a comparison of variables comes to, and says whether it could.
bool add_relation(Facts& facts, const Term& relation, const Shape& shape, const Observations& seen);
/// Adds to `claims.unread` the sentence of each claim that the notation or the reader cannot express.
Facts facts_of(Claims& claims, const Shape& shape, const Observations& seen, const Statement& statement);
/// Trees, permutations and orders that the samples may show. Each is still to be checked against them.
Facts guess_facts(const Shape& shape, const Observations& seen);

/// The first of the two variables that may be the ends of an edge in this block, or none.
int endpoints_in(const Shape& shape, int block);

}  // namespace judge::input::infer
