#include "input/parse/types.hpp"

#include <fmt/format.h>

#include <string>
#include <string_view>

#include "base/text.hpp"

namespace judge::input {
namespace {

std::string_view type_name(const Expr& expr) {
  const Type& type = expr.type;
  if (type.rank > 0 && expr.op == Op::state) return "a bag";
  if (type.rank > 0) return type.is_text ? "a list of texts" : "a list";
  if (type.is_text) return "text";
  return type.scale > 0 ? "a real number" : "an integer";
}

void expect_type(const Tokens& tokens, const Expr& expr, bool fits, std::string_view expected) {
  if (fits) return;
  const std::string written = tokens.written(expr.span);
  std::string hint;
  if (expr.type.rank > 0 && expr.op != Op::state && expr.op != Op::each)
    hint = fmt::format("take one element, {0}[i], or use len({0}) and the like", written);
  tokens.fail(expr.span, fmt::format("{} is {}, expected {}", written, type_name(expr), expected), hint);
}

void expect_like(const Tokens& tokens, const Expr& expr, const Type& other) {
  expect_type(tokens, expr, expr.type.rank == 0 && expr.type.is_text == other.is_text,
              other.is_text ? "text" : "a number");
}

void expect_sequence(const Tokens& tokens, const Expr& expr) {
  expect_type(tokens, expr, (expr.type.rank > 0 && expr.op != Op::each) || expr.type.is_text,
              "a list or text");
}

void check_argument_count(const Tokens& tokens, Op op, std::size_t given, Span whole) {
  const std::size_t wanted = op == Op::choose                 ? 3
                             : op == Op::count                ? 2
                             : op == Op::abs || op == Op::len ? 1
                                                              : given;
  if (given != wanted)
    tokens.fail(whole, fmt::format("{}, expected {}", count_of(given, "argument"), wanted));
}

}  // namespace

void expect_number(const Tokens& tokens, const Expr& expr) { expect_like(tokens, expr, {}); }

void expect_integer(const Tokens& tokens, const Expr& expr) {
  expect_type(tokens, expr, expr.type == Type{}, "an integer");
}

void expect_member(const Tokens& tokens, const Expr& expr) {
  expect_type(tokens, expr, expr.type.rank == 0 && expr.type.scale == 0, "an integer or text");
}

void check_operands(const Tokens& tokens, Op op, const std::vector<Expr>& operands, Span whole) {
  check_argument_count(tokens, op, operands.size(), whole);
  switch (op) {
    case Op::subscript:
    case Op::slice:
      expect_sequence(tokens, operands[0]);
      expect_type(tokens, operands[0], operands[0].op == Op::variable || operands[0].op == Op::subscript,
                  "a name");
      expect_integer(tokens, operands[1]);
      return expect_integer(tokens, operands.back());
    case Op::all:
    case Op::exists:
      if (operands[0].op == Op::each) return;
      tokens.fail(whole, "no index, expected a condition such as (a[i] > 0 for i in 1..n)");
    case Op::len:
      return expect_sequence(tokens, operands[0]);
    case Op::count:
      expect_sequence(tokens, operands[0]);
      return operands[0].op == Op::state ? expect_member(tokens, operands[1])
                                         : expect_like(tokens, operands[1], operands[0].type);
    default:
      break;
  }
  for (const Expr& operand : operands) {
    if (op == Op::compare) {
      expect_like(tokens, operand, operands[0].type);
    } else if (op == Op::divide || op == Op::remainder || op == Op::power) {
      expect_integer(tokens, operand);
    } else if (op == Op::gcd || op == Op::bit_xor) {
      expect_type(tokens, operand, !operand.type.is_text && operand.type.scale == 0, "integers");
    } else if (op == Op::min || op == Op::max || op == Op::sum) {
      expect_type(tokens, operand, !operand.type.is_text, "numbers");
    } else {
      expect_number(tokens, operand);
    }
  }
}

}  // namespace judge::input
