#include "input/parse/types.hpp"

#include <fmt/format.h>

#include <string>
#include <string_view>

#include "base/text.hpp"

namespace judge::input {
namespace {

std::string_view type_name(const Type& type) {
  if (type.rank > 0) return type.is_text ? "a list of texts" : "a list";
  if (type.is_text) return "text";
  return type.scale > 0 ? "a real number" : "an integer";
}

void expect_type(const Tokens& tokens, const Expr& expr, bool fits, std::string_view expected) {
  if (fits) return;
  const std::string written = tokens.written(expr.span);
  std::string hint;
  if (expr.type.rank > 0)
    hint = fmt::format("take one element, {0}[i], or use len({0}) and the like", written);
  tokens.fail(expr.span, fmt::format("{} is {}, expected {}", written, type_name(expr.type), expected), hint);
}

void expect_like(const Tokens& tokens, const Expr& expr, const Type& other) {
  expect_type(tokens, expr, expr.type.rank == 0 && expr.type.is_text == other.is_text,
              other.is_text ? "text" : "a number");
}

void expect_sequence(const Tokens& tokens, const Expr& expr) {
  expect_type(tokens, expr, expr.type.rank > 0 || expr.type.is_text, "a list or text");
}

void check_argument_count(const Tokens& tokens, Op op, std::size_t given, Span whole) {
  const std::size_t wanted = op == Op::count ? 2 : op == Op::abs || op == Op::len ? 1 : given;
  if (given != wanted)
    tokens.fail(whole, fmt::format("{}, expected {}", count_of(given, "argument"), wanted));
}

}  // namespace

void expect_number(const Tokens& tokens, const Expr& expr) { expect_like(tokens, expr, {}); }

void expect_integer(const Tokens& tokens, const Expr& expr) {
  expect_type(tokens, expr, expr.type == Type{}, "an integer");
}

void check_operands(const Tokens& tokens, Op op, const std::vector<Expr>& operands, Span whole) {
  check_argument_count(tokens, op, operands.size(), whole);
  switch (op) {
    case Op::subscript:
      expect_sequence(tokens, operands[0]);
      expect_type(tokens, operands[0], operands[0].op != Op::text, "a name");
      return expect_integer(tokens, operands[1]);
    case Op::len:
      return expect_sequence(tokens, operands[0]);
    case Op::count:
      expect_sequence(tokens, operands[0]);
      return expect_like(tokens, operands[1], operands[0].type);
    default:
      break;
  }
  for (const Expr& operand : operands) {
    if (op == Op::compare) {
      expect_like(tokens, operand, operands[0].type);
    } else if (op == Op::divide || op == Op::remainder || op == Op::power) {
      expect_integer(tokens, operand);
    } else if (op == Op::gcd) {
      expect_type(tokens, operand, !operand.type.is_text && operand.type.scale == 0, "integers");
    } else if (op == Op::min || op == Op::max || op == Op::sum) {
      expect_type(tokens, operand, !operand.type.is_text, "numbers");
    } else {
      expect_number(tokens, operand);
    }
  }
}

}  // namespace judge::input
