#pragma once

#include <optional>

#include "input/parse/expression_parser.hpp"

namespace judge::input {

/// Parses what reads no input: `require`, `let` and assignments.
class StepParser {
 public:
  StepParser(Syntax& syntax, Tokens& tokens, Scope& scope, ExpressionParser& expressions)
      : syntax_(syntax), tokens_(tokens), scope_(scope), expressions_(expressions) {}

  bool at_step(std::size_t ahead = 0) const;
  /// Nothing for a `let` whose name just stands for its expression.
  std::optional<Line> parse();

 private:
  Line parse_requirement();
  std::optional<Line> parse_let();
  Line parse_assignment();
  std::optional<Expr> parse_value();
  bool is_changed_later(const std::string& name) const;
  Line add(Assignment assignment, Type type, std::size_t begin);

  Syntax& syntax_;
  Tokens& tokens_;
  Scope& scope_;
  ExpressionParser& expressions_;
};

}  // namespace judge::input
