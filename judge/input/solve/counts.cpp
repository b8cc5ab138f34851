#include "input/solve/counts.hpp"

#include <utility>

namespace judge::input {
namespace {

/// Nothing unless it is a whole list of numbers whose indices start at a constant.
std::optional<Expr> first_index_of(const Syntax& syntax, const Expr& list) {
  if (list.op != Op::variable || list.type.is_text || list.type.rank != 1) return std::nullopt;
  const Field& field = syntax.fields[syntax.variables[list.id].fields[0]];
  if (field.in_alternative) return std::nullopt;
  const Extent& extent = field.extents.empty() ? syntax.blocks[*field.block].extent : field.extents.back();
  if (extent.kind != Extent::Kind::indexed) return constant(1);
  return extent.range.low.op == Op::number ? std::optional(extent.range.low) : std::nullopt;
}

void rewrite_counts(Syntax& syntax, Expr& expr) {
  for (Expr& operand : expr.operands) rewrite_counts(syntax, operand);
  const std::optional<Expr> first =
      expr.op == Op::count ? first_index_of(syntax, expr.operands[0]) : std::nullopt;
  if (!first) return;
  const Expr& list = expr.operands[0];
  const Expr last = operation(Op::add, {operation(Op::len, {list}), constant(first->number - 1)});
  const Expr index{.op = Op::index, .id = syntax.indices.size(), .known_from = list.known_from};
  syntax.indices.push_back({"i", {*first, last}});
  const Expr term = comparison(operation(Op::subscript, {list, index}), Relation::equal, expr.operands[1]);
  Expr sum = operation(Op::sum, {over_indices(index.id, {term, *first, last})});
  sum.span = expr.span;
  expr = std::move(sum);
}

}  // namespace

std::optional<Syntax> with_counts_as_sums(const Syntax& syntax) {
  Syntax changed = syntax;
  for (Requirement& requirement : changed.requirements) rewrite_counts(changed, requirement.condition);
  return changed.indices.size() > syntax.indices.size() ? std::optional(std::move(changed)) : std::nullopt;
}

}  // namespace judge::input
