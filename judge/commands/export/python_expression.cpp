#include "commands/export/python_expression.hpp"

#include <fmt/format.h>

#include <array>
#include <map>

#include "base/text.hpp"

namespace judge::commands::exporting::python {
namespace {

using input::Op;

/// A lone @ stands for all the operands, with commas between them.
std::string_view pattern_of(Op op) {
  static const std::map<Op, std::string_view> patterns = {
      {Op::subscript, "at(@)"},
      {Op::negate, "(-@)"},
      {Op::add, "(@ + @)"},
      {Op::subtract, "(@ - @)"},
      {Op::multiply, "(@ * @)"},
      {Op::divide, "(@ // @)"},
      {Op::remainder, "(@ % @)"},
      {Op::power, "power(@)"},
      {Op::logical_not, "(not @)"},
      {Op::logical_and, "bool(@ and @)"},
      {Op::logical_or, "bool(@ or @)"},
      {Op::abs, "abs(@)"},
      {Op::gcd, "gcd(flat(@))"},
      {Op::len, "len(@)"},
      {Op::min, "min(flat(@))"},
      {Op::max, "max(flat(@))"},
      {Op::sum, "sum(flat(@))"},
      {Op::count, "count(@)"},
      {Op::slice, "part(@)"},
      {Op::bit_xor, "xor(flat(@))"},
      {Op::all, "all(@)"},
      {Op::exists, "any(@)"},
  };
  return patterns.at(op);
}

std::string filled(std::string_view pattern, const std::vector<std::string>& operands) {
  const std::size_t first = pattern.find('@');
  const std::size_t last = pattern.rfind('@');
  const std::string_view between = first == last ? ", " : pattern.substr(first + 1, last - first - 1);
  return fmt::format("{}{}{}", pattern.substr(0, first), join(operands, between), pattern.substr(last + 1));
}

std::string comparison(const std::vector<input::Relation>& relations,
                       const std::vector<std::string>& operands) {
  constexpr std::array signs = {"<", "<=", "==", "!=", ">=", ">"};
  std::string chain = operands[0];
  for (std::size_t index = 0; index < relations.size(); ++index) {
    chain += fmt::format(" {} {}", signs.at(static_cast<std::size_t>(relations[index])), operands[index + 1]);
  }
  return "(" + chain + ")";
}

std::string pieces_of(const input::Syntax& syntax, const input::Option& option) {
  std::vector<std::string> pieces;
  for (const input::Piece& piece : option.pieces) {
    const std::string characters = string_literal(piece.characters);
    pieces.push_back(piece.is_class ? fmt::format("({}, {})", characters, bounds(syntax, piece.length))
                                    : characters);
  }
  return "[" + join(pieces, ", ") + "]";
}

}  // namespace

std::string string_literal(std::string_view text) {
  std::string literal = "\"";
  for (const unsigned char byte : text) {
    if (byte == '"' || byte == '\\') literal += '\\';
    literal += byte < ' ' || byte > '~' ? fmt::format("\\x{:02x}", byte) : std::string(1, char(byte));
  }
  return literal + '"';
}

std::string variable_name(const input::Syntax& syntax, input::Id variable) {
  return fmt::format("{}_{}", syntax.variables[variable].name, variable);
}

std::string index_name(const input::Syntax& syntax, input::Id index) {
  return fmt::format("{}_i{}", syntax.indices[index].name, index);
}

std::string state_name(const input::Syntax& syntax, input::Id state) {
  return fmt::format("{}_s{}", syntax.states[state].name, state);
}

std::string expression(const input::Syntax& syntax, const input::Expr& expr) {
  if (expr.op == Op::number) {
    const std::string digits = input::decimal_string(expr.number, expr.type.scale);
    return expr.type.scale == 0 ? digits : fmt::format("Fraction(\"{}\")", digits);
  }
  if (expr.op == Op::text) return string_literal(expr.text);
  if (expr.op == Op::variable) return variable_name(syntax, expr.id);
  if (expr.op == Op::index) return index_name(syntax, expr.id);
  if (expr.op == Op::state) return state_name(syntax, expr.id);

  std::vector<std::string> operands;
  operands.reserve(expr.operands.size());
  for (const input::Expr& operand : expr.operands) operands.push_back(expression(syntax, operand));
  if (expr.op == Op::choose) return fmt::format("({} if {} else {})", operands[1], operands[0], operands[2]);
  if (expr.op == Op::each)
    return fmt::format("({} for {} in range({}, {} + 1))", operands[0], index_name(syntax, expr.id),
                       operands[1], operands[2]);
  return expr.op == Op::compare ? comparison(expr.relations, operands)
                                : filled(pattern_of(expr.op), operands);
}

std::string bounds(const input::Syntax& syntax, const input::Range& range) {
  return expression(syntax, range.low) + ", " + expression(syntax, range.high);
}

std::string options(const input::Syntax& syntax, const input::Field& field) {
  std::vector<std::string> all;
  all.reserve(field.options.size());
  for (const input::Option& option : field.options) {
    all.push_back(field.is_text ? pieces_of(syntax, option) : "(" + bounds(syntax, option.numbers) + ")");
  }
  return "[" + join(all, ", ") + "]";
}

}  // namespace judge::commands::exporting::python
