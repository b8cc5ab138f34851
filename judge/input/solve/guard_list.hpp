#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "input/solve/estimate.hpp"

namespace judge::input {

/// Where a construct stands.
struct Site {
  std::optional<Id> block;
  std::optional<Id> alternative;
  std::vector<const Extent*> extents;  ///< The condition is about each element of these, if there are any.
};

/// Collects the guards of a description. Guards only save attempts, so those of a huge one may be left out.
class GuardList {
 public:
  explicit GuardList(Syntax& syntax);

  bool full() const;
  /// Keeps the guard unless it always holds.
  void add(const Site& site, Expr condition, Span span, const std::string& need);
  void add_as_is(Guard guard);

  /// For messages: "n (10..20)", or just "5".
  std::string shown(const Expr& expr, Span written);
  std::string shown(const Expr& expr) { return shown(expr, expr.span); }
  std::string values_of(const Expr& expr);

  const Syntax& syntax() const { return syntax_; }

 private:
  void add_for_block_ends(const Guard& guard);

  Syntax& syntax_;
  Values nothing_;
  Estimator estimator_;
  std::size_t parts_ = 0;
};

// Short ways to write conditions.
Expr operator+(Expr left, Expr right);
Expr operator-(Expr left, Expr right);
Expr operator*(Expr left, Expr right);
Expr at_most(Expr left, Expr right);
Expr either(Expr left, Expr right);
Expr any_of(std::vector<Expr> conditions);
Expr all_of(std::vector<Expr> conditions);

}  // namespace judge::input
