#pragma once

#include <optional>
#include <string>
#include <vector>

#include "input/model/syntax.hpp"

namespace judge::input::search {

/// A part of a description, as a rule of a grammar. Blocks, arrays and runs of characters are all just lists
/// here, so that one edit serves them all.
struct Rule {
  enum class Kind {
    group,   ///< Each of `parts` in turn.
    list,    ///< The one part, repeated.
    choice,  ///< One of `parts`, which are groups: the alternatives of a line.
    text,    ///< Likewise: the options of a text.
    number,
    character,
    word,  ///< A fixed piece of a text.
    requirement,
    assignment,
  };

  Kind kind = Kind::group;
  std::vector<Rule> parts;

  // What it was made from.
  const Field* field = nullptr;
  const Block* block = nullptr;
  const Extent* extent = nullptr;
  const Piece* piece = nullptr;
  const Choice* choice = nullptr;
  const Requirement* requirement = nullptr;
  const Assignment* assignment = nullptr;
  std::optional<Id> variable;
  std::size_t level = 0;  ///< Of an array, in its variable's column.

  bool is_shape = false;            ///< A shape number, or a list whose length is not dictated.
  std::vector<Id> sized_by;         ///< The variables in a list's length.
  bool scales = false;              ///< That length is a product.
  bool is_pair = false;             ///< An array that is the two ends of an edge, or the like.
  std::optional<Id> points_into;    ///< A number that is a position along this variable, as in `l: 1..n`.
  int first_position = 1;           ///< What such a number counts from.
  std::vector<const Field*> lists;  ///< The fields with list traits whose list is all inside this rule.
  std::string once;                 ///< For a character: all that a `once` around it names.

  /// Of a block or a text.
  const Traits* traits() const {
    return block != nullptr ? &block->traits : kind == Kind::text ? &field->traits : nullptr;
  }
};

/// The rule of the whole input. It points into `syntax`.
Rule rules_of(const Syntax& syntax);

/// The name or index in `n`, `n-1`, `i+2` or `len(s)`; null for any other expression.
const Expr* name_give_or_take(const Expr& expr);

}  // namespace judge::input::search
