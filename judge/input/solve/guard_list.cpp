#include "input/solve/guard_list.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/text.hpp"
#include "input/solve/simplify.hpp"

namespace judge::input {
namespace {

constexpr std::size_t most_parts_in_guard = 300;
constexpr std::size_t most_parts_in_all = 100'000;
constexpr std::size_t most_work_on_guards = 2'000'000;

std::size_t parts_of(const Expr& expr) {
  std::size_t parts = 0;
  for_each_part(expr, [&](const Expr&) { ++parts; });
  return parts;
}

/// What holds for every index holds for the first and the last, which says more about the other names.
Expr at_both_ends(const Expr& condition, const Extent& extent) {
  const bool varies = extent.kind == Extent::Kind::indexed && mentions_index(condition, extent.index);
  if (!varies || parts_of(condition) > most_parts_in_guard / 4) return condition;
  return operation(Op::logical_and, {substitute_index(condition, extent.index, extent.range.low),
                                     substitute_index(condition, extent.index, extent.range.high)});
}

}  // namespace

GuardList::GuardList(Syntax& syntax) : syntax_(syntax), nothing_(syntax), estimator_(syntax, nothing_) {}

bool GuardList::full() const { return parts_ > most_parts_in_all || estimator_.work > most_work_on_guards; }

void GuardList::add(const Site& site, Expr condition, Span span, const std::string& need) {
  if (full()) return;
  for (auto extent = site.extents.rbegin(); extent != site.extents.rend(); ++extent) {
    condition = either(at_most(count_expression(**extent, Round::down), constant(0)),
                       at_both_ends(condition, **extent));
  }
  const Guard guard{std::move(condition), span, need, block_chain(syntax_, site.block), site.alternative};
  add_as_is(guard);
  if (site.block && !site.alternative) add_for_block_ends(guard);
}

void GuardList::add_for_block_ends(const Guard& guard) {
  const Block& block = syntax_.blocks[guard.blocks.back()];
  if (block.extent.kind != Extent::Kind::indexed || !mentions_index(guard.condition, block.extent.index))
    return;
  Guard at_ends = guard;
  at_ends.condition = at_both_ends(guard.condition, block.extent);
  if (at_ends.condition.known_from <= block.span.begin) add_as_is(std::move(at_ends));
}

void GuardList::add_as_is(Guard guard) {
  const std::size_t parts = parts_of(guard.condition);
  parts_ += parts;
  if (full() || parts > most_parts_in_guard) return;
  if (!guard.total) {
    guard.condition = cancel_like_terms(guard.condition);
    const Estimate truth = estimator_.of(guard.condition);
    if (truth && !truth->contains(0)) return;
  }
  syntax_.guards.push_back(std::move(guard));
}

std::string GuardList::values_of(const Expr& expr) {
  const Estimate estimate = full() ? std::nullopt : estimator_.of(expr);
  return estimate ? clip(to_string(*estimate, expr.type.scale), 50) : "unbounded";
}

std::string GuardList::shown(const Expr& expr, Span written) {
  if (expr.known_from == 0) return values_of(expr);
  return fmt::format("{} ({})", syntax_.source.quote(written), values_of(expr));
}

Expr operator+(Expr left, Expr right) { return operation(Op::add, {std::move(left), std::move(right)}); }
Expr operator-(Expr left, Expr right) { return operation(Op::subtract, {std::move(left), std::move(right)}); }
Expr operator*(Expr left, Expr right) { return operation(Op::multiply, {std::move(left), std::move(right)}); }
Expr at_most(Expr left, Expr right) {
  return comparison(std::move(left), Relation::at_most, std::move(right));
}
Expr either(Expr left, Expr right) { return operation(Op::logical_or, {std::move(left), std::move(right)}); }

// Flat, where a chain of || or && would nest as deep as the list is long.
Expr any_of(std::vector<Expr> conditions) {
  for (Expr& condition : conditions) condition = cancel_like_terms(condition);
  return conditions.size() == 1 ? conditions[0] : operation(Op::max, std::move(conditions));
}

Expr all_of(std::vector<Expr> conditions) {
  for (Expr& condition : conditions) condition = cancel_like_terms(condition);
  return conditions.size() == 1 ? conditions[0] : operation(Op::min, std::move(conditions));
}

}  // namespace judge::input
