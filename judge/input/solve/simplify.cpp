#include "input/solve/simplify.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace judge::input {
namespace {

/// A constant plus multiples of expressions that are not themselves sums.
struct LinearSum {
  Integer offset;
  std::vector<std::pair<const Expr*, Integer>> terms;
  bool merged = false;

  void add(const Expr& expr, const Integer& factor) {
    const std::vector<Expr>& operands = expr.operands;
    if (expr.op == Op::number) {
      offset += factor * expr.number;
    } else if (expr.op == Op::negate) {
      add(operands[0], -factor);
    } else if (expr.op == Op::add || expr.op == Op::subtract) {
      add(operands[0], factor);
      add(operands[1], expr.op == Op::add ? factor : -factor);
    } else if (expr.op == Op::multiply &&
               (is_small_constant(operands[0]) || is_small_constant(operands[1]))) {
      const std::size_t constant_side = is_small_constant(operands[0]) ? 0 : 1;
      add(operands[1 - constant_side], factor * operands[constant_side].number);
    } else {
      add_term(expr, factor);
    }
  }

  static bool is_small_constant(const Expr& expr) { return expr.op == Op::number && expr.number.is_small(); }

  void add_term(const Expr& expr, const Integer& factor) {
    const auto like = std::find_if(terms.begin(), terms.end(),
                                   [&](const auto& term) { return same_expression(*term.first, expr); });
    if (like == terms.end()) {
      terms.emplace_back(&expr, factor);
    } else {
      like->second += factor;
      merged = true;
    }
  }

  Expr to_expression() const {
    std::vector<Expr> parts{constant(offset)};
    for (const auto& [expr, factor] : terms) {
      if (factor != 0) parts.push_back(operation(Op::multiply, {constant(factor), *expr}));
    }
    return operation(Op::sum, std::move(parts));
  }
};

template <typename Change>
Expr with_operands(const Expr& expr, const Change& change) {
  std::vector<Expr> operands;
  operands.reserve(expr.operands.size());
  for (const Expr& operand : expr.operands) operands.push_back(change(operand));
  Expr result = expr.op == Op::each ? over_indices(expr.id, std::move(operands))
                                    : operation(expr.op, std::move(operands));
  result.span = expr.span;
  result.relations = expr.relations;
  return result;
}

}  // namespace

Expr cancel_like_terms(const Expr& condition) {
  if (condition.op == Op::logical_and || condition.op == Op::logical_or || condition.op == Op::logical_not) {
    return with_operands(condition, cancel_like_terms);
  }
  if (condition.op != Op::compare || condition.operands.size() != 2) return condition;
  if (condition.operands[0].type != Type{} || condition.operands[1].type != Type{}) return condition;
  LinearSum difference;
  difference.add(condition.operands[0], 1);
  difference.add(condition.operands[1], -1);
  return difference.merged ? comparison(difference.to_expression(), condition.relations[0], constant(0))
                           : condition;
}

Expr substitute_index(const Expr& expr, Id index, const Expr& value) {
  if (expr.op == Op::index && expr.id == index) return value;
  if (expr.operands.empty()) return expr;
  return with_operands(expr, [&](const Expr& operand) { return substitute_index(operand, index, value); });
}

bool mentions_index(const Expr& expr, Id index) {
  bool found = false;
  for_each_part(expr, [&](const Expr& part) { found = found || (part.op == Op::index && part.id == index); });
  return found;
}

}  // namespace judge::input
