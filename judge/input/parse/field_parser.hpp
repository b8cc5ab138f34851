#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "input/parse/expression_parser.hpp"

namespace judge::input {

/// Where a field stands.
struct FieldContext {
  std::optional<Id> block;
  std::optional<std::size_t> choice;  ///< The scope's mark at the start of a line of alternatives.
  Id row = 0;
};

/// Parses `x y: 1..n sorted` into the syntax, and declares its names.
class FieldParser {
 public:
  FieldParser(Syntax& syntax, Tokens& tokens, Scope& scope, ExpressionParser& expressions)
      : syntax_(syntax), tokens_(tokens), scope_(scope), expressions_(expressions) {}

  Id parse(const FieldContext& context);

 private:
  std::vector<Token> parse_names(Field& field);
  void parse_options(Field& field);
  std::vector<Piece> parse_pieces();
  Piece parse_piece();
  void declare(Field& field, const std::vector<Token>& names, const FieldContext& context);
  void find_list(Field& field) const;
  void find_dependence(Field& field) const;
  void add_totals(Field& field);

  Syntax& syntax_;
  Tokens& tokens_;
  Scope& scope_;
  ExpressionParser& expressions_;
};

}  // namespace judge::input
