#pragma once

#include <functional>
#include <initializer_list>
#include <string_view>
#include <utility>
#include <vector>

#include "input/parse/scope.hpp"
#include "input/parse/tokens.hpp"

namespace judge::input {

/// Parses and type-checks expressions, and replaces those without names by their value.
class ExpressionParser {
 public:
  ExpressionParser(Tokens& tokens, Scope& scope) : tokens_(tokens), scope_(scope) {}

  Expr condition();
  Expr any();  ///< A number, a text or a list.
  Expr number();
  Expr integer();
  Range range();
  Range integer_range();
  /// A count, a range of counts or `i in 1..n`, whose name it declares.
  Extent extent();
  Extent index();
  /// Parses the `i in 1..n` that follows the coming expression, which uses it, and then that with `body`.
  Extent index_after(std::size_t distance_to_for, const std::function<void()>& body);

 private:
  using Rule = Expr (ExpressionParser::*)();
  using Operators = std::initializer_list<std::pair<std::string_view, Op>>;

  Expr chain(Rule operand, Operators operators);
  Expr nested(Rule rule);
  Expr either();
  Expr both();
  Expr test();
  Expr comparand();
  Expr arith();
  Expr sum();
  Expr term();
  Expr factor();
  Expr atom();
  Expr literal_number();
  Expr reference();
  Expr call();
  Expr each();
  Expr build(Op op, std::vector<Expr> operands, std::size_t begin, std::vector<Relation> relations = {});

  Tokens& tokens_;
  Scope& scope_;
  int depth_ = 0;
  int operators_ = 0;
};

}  // namespace judge::input
