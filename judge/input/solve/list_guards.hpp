#pragma once

#include "input/solve/amounts.hpp"
#include "input/solve/guard_list.hpp"

namespace judge::input {

/// What a list trait needs to know to state its guards.
struct ListGuards {
  ListGuards(GuardList& all, const Field& listed);

  /// Adds the guard that the trait needs `what`, as `condition` says.
  void need(const WrittenTrait& trait, Expr condition, std::string_view what);
  /// Adds the guard that the range has `wanted` values, as `condition` says.
  void need_values(const WrittenTrait& trait, Expr condition, const std::string& wanted);
  /// The same, for lists that are longer than `harmless`.
  void need_values(const WrittenTrait& trait, const Expr& harmless, Expr condition,
                   const std::string& wanted) {
    need_values(trait, either(at_most(fewest, harmless), std::move(condition)), wanted);
  }

  GuardList& guards;
  const Field& field;
  Site site;
  Expr fewest;  ///< Elements.
  Expr most;
  bool exact = true;
  std::string length;                ///< For messages.
  std::optional<Interval> narrowed;  ///< What overrides leave of its numbers.
  Expr capacity;                     ///< Different values.
};

}  // namespace judge::input
