#include "input/model/expression.hpp"

#include <algorithm>
#include <utility>

namespace judge::input {
namespace {

Type result_type(Op op, const std::vector<Expr>& operands) {
  switch (op) {
    case Op::subscript: {
      Type element = operands[0].type;
      element.rank = std::max(element.rank - 1, 0);
      return element;
    }
    case Op::slice:
      return operands[0].type;
    case Op::each:
      return {.scale = operands[0].type.scale, .rank = 1};
    case Op::choose:
      return {.scale = std::max(operands[1].type.scale, operands[2].type.scale)};
    case Op::multiply:
      return {.scale = operands[0].type.scale + operands[1].type.scale};
    case Op::negate:
    case Op::add:
    case Op::subtract:
    case Op::abs:
    case Op::min:
    case Op::max:
    case Op::sum: {
      Type widest;
      for (const Expr& operand : operands) widest.scale = std::max(widest.scale, operand.type.scale);
      return widest;
    }
    default:
      return {};
  }
}

std::size_t known_from_without(const Expr& expr, std::vector<Id> indices) {
  if (expr.op == Op::index && std::count(indices.begin(), indices.end(), expr.id) > 0) return 0;
  if (expr.op == Op::each) indices.push_back(expr.id);
  std::size_t place = expr.operands.empty() ? expr.known_from : 0;
  for (const Expr& operand : expr.operands) place = std::max(place, known_from_without(operand, indices));
  return place;
}

}  // namespace

Expr constant(Integer number, int scale) { return {.type = {.scale = scale}, .number = std::move(number)}; }

Expr operation(Op op, std::vector<Expr> operands) {
  Expr result{.op = op, .type = result_type(op, operands)};
  result.span = {operands.front().span.begin, operands.back().span.end};
  for (const Expr& operand : operands) result.known_from = std::max(result.known_from, operand.known_from);
  result.operands = std::move(operands);
  return result;
}

Expr comparison(Expr left, Relation relation, Expr right) {
  Expr result = operation(Op::compare, {std::move(left), std::move(right)});
  result.relations = {relation};
  return result;
}

Expr over_indices(Id index, std::vector<Expr> operands) {
  Expr each = operation(Op::each, std::move(operands));
  each.id = index;
  each.known_from = std::max<std::size_t>(known_from_without(each, {}), 1);  // Never a constant.
  return each;
}

bool same_expression(const Expr& a, const Expr& b) {
  return a.op == b.op && a.type == b.type && a.number == b.number && a.text == b.text && a.id == b.id &&
         a.relations == b.relations &&
         std::equal(a.operands.begin(), a.operands.end(), b.operands.begin(), b.operands.end(),
                    same_expression);
}

}  // namespace judge::input
