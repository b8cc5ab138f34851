#include <fmt/format.h>

#include <utility>
#include <vector>

#include "input/solve/amounts.hpp"
#include "input/solve/guards.hpp"

namespace judge::input {
namespace {

Site site_of(const Field& field) {
  return {field.block, field.in_alternative ? std::optional(field.row) : std::nullopt};
}

Site site_of_elements(const Field& field) {
  Site site = site_of(field);
  for (const Extent& extent : field.extents) site.extents.push_back(&extent);
  return site;
}

Span span_of_options(const Field& field) {
  return {field.options.front().span.begin, field.options.back().span.end};
}

Expr is_not_empty(const Option& option) {
  if (option.pieces.empty()) return at_most(option.numbers.low, option.numbers.high);
  std::vector<Expr> conditions;
  for (const Piece& piece : option.pieces) {
    conditions.push_back(at_most(piece.length.low, piece.length.high));
    conditions.push_back(at_most(constant(0), piece.length.high));
  }
  return all_of(std::move(conditions));
}

void add_range_guards(GuardList& guards, const Field& field) {
  const Syntax& syntax = guards.syntax();
  const Span span = span_of_options(field);
  std::vector<Expr> options;
  for (const Option& option : field.options) options.push_back(is_not_empty(option));
  if (!field.traits.has(Trait::diagonal)) {
    guards.add(site_of_elements(field), any_of(options), span,
               fmt::format("{} must not be empty", syntax.source.quote(span)));
  }
  // A name that is held to part of its range holds the names in that range in turn.
  for (std::size_t name = 0; name < field.variables.size() && !guards.full(); ++name) {
    const Variable& variable = syntax.variables[field.variables[name]];
    if ((!variable.is_shape && !variable.narrowed) || field.traits.has(Trait::diagonal)) continue;
    const Expr value = measure_of(syntax, field, name);
    options.clear();
    for (const Option& option : field.options) {
      options.push_back(
          all_of({at_most(end_of(option, Round::down), value), at_most(value, end_of(option, Round::up))}));
    }
    guards.add(site_of_elements(field), any_of(options), span,
               fmt::format("{} must fit {}", guards.shown(value), syntax.source.quote(span)));
  }
}

/// The list that a field's traits are about.
struct GuardedList {
  Site site;
  Expr fewest;
  Expr most;
  std::string length;  ///< For messages.
  bool exact = true;
};

GuardedList list_of(GuardList& guards, const Field& field) {
  if (field.list != ListKind::repetitions) {
    GuardedList list{site_of(field), elements_in(field, Round::down), elements_in(field, Round::up)};
    const bool one_count = field.extents.size() == 1 && field.extents[0].kind == Extent::Kind::count;
    list.length = one_count ? guards.shown(list.fewest) : guards.values_of(list.fewest);
    list.exact = !field.traits.has(Trait::until);
    return list;
  }
  const Block& block = guards.syntax().blocks[*field.block];
  GuardedList list{
      {block.parent}, count_expression(block.extent, Round::down), count_expression(block.extent, Round::up)};
  if (field.in_alternative) list.fewest = constant(0);
  list.length =
      block.extent.kind == Extent::Kind::count ? guards.shown(list.fewest) : guards.values_of(list.fewest);
  list.exact = !field.in_alternative && block.extent.kind != Extent::Kind::ranged;
  return list;
}

/// What overrides leave of the numbers in the field's list, if they narrow it.
std::optional<Interval> narrowing_of(const Syntax& syntax, const Field& field) {
  return field.is_text || field.list == ListKind::names ? std::nullopt
                                                        : syntax.variables[field.variables[0]].narrowed;
}

void add_capacity_guards(GuardList& guards, const Field& field, const GuardedList& list) {
  const Traits& traits = field.traits;
  const Source& source = guards.syntax().source;
  const std::optional<Interval> narrowed = narrowing_of(guards.syntax(), field);
  const Expr capacity =
      narrowed ? operation(Op::min, {capacity_of(field), constant(narrowed->count())}) : capacity_of(field);
  const auto add = [&](Trait trait, Expr condition, const std::string& needs) {
    if (!traits.has(trait)) return;
    guards.add(list.site, std::move(condition), traits.span(trait),
               fmt::format("'{}' needs {} values, {} has {}", source.quote(traits.span(trait)), needs,
                           source.quote(span_of_options(field)), guards.values_of(capacity)));
  };
  const auto unless_within = [&](const Expr& length, Expr condition) {
    return either(at_most(list.fewest, length), std::move(condition));
  };
  for (const Trait trait : {Trait::distinct, Trait::strictly, Trait::permutation}) {
    add(trait, unless_within(constant(0), at_most(list.fewest, capacity)), list.length);
  }
  if (field.options.size() == 1) add(Trait::permutation, at_most(capacity_of(field), list.most), list.length);
  add(Trait::unique_max, unless_within(constant(1), at_most(constant(2), capacity)), "two different");
  add(Trait::unique_min, unless_within(constant(1), at_most(constant(2), capacity)), "two different");
  if (traits.has(Trait::unique_max))
    add(Trait::unique_min, unless_within(constant(2), at_most(constant(3), capacity)), "three different");
  if (field.is_text) return;
  add(Trait::runs, unless_within(traits.runs, at_most(constant(2), capacity)), "two different");
  if (traits.is_ordered())
    add(Trait::runs, unless_within(constant(0), at_most(list.fewest, traits.runs * capacity)), "more");
}

void add_sum_guard(GuardList& guards, const Field& field, const GuardedList& list) {
  const Traits& traits = field.traits;
  if (!traits.has(Trait::sum) || traits.has(Trait::diagonal)) return;
  std::vector<Expr> lows;
  std::vector<Expr> highs;
  for (const Option& option : field.options) {
    lows.push_back(option.numbers.low);
    highs.push_back(option.numbers.high);
  }
  Expr low = operation(Op::min, std::move(lows));
  Expr high = operation(Op::max, std::move(highs));
  if (const std::optional<Interval> narrowed = narrowing_of(guards.syntax(), field)) {
    low = operation(Op::max, {low, constant(narrowed->low, field.scale)});
    high = operation(Op::min, {high, constant(narrowed->high, field.scale)});
  }
  const auto reach = [&](const Expr& count, const Expr& end, Op direction) {
    if (!traits.bars_ties() || field.scale > 0 || !list.exact) return count * end;
    return operation(direction,
                     {count * end, operation(Op::divide, {count * (count - constant(1)), constant(2)})});
  };
  const Expr least = operation(Op::min, {reach(list.fewest, low, Op::add), reach(list.most, low, Op::add)});
  const Expr most =
      operation(Op::max, {reach(list.fewest, high, Op::subtract), reach(list.most, high, Op::subtract)});
  const Source& source = guards.syntax().source;
  guards.add(
      list.site,
      all_of({at_most(traits.sum.low, traits.sum.high), at_most(least, traits.sum.high),
              at_most(traits.sum.low, most)}),
      traits.span(Trait::sum),
      fmt::format("'{}' must be within reach of {} values in {}", source.quote(traits.span(Trait::sum)),
                  list.length, source.quote(span_of_options(field))));
}

void add_shape_guards(GuardList& guards, const Field& field) {
  const Traits& traits = field.traits;
  Site site = site_of(field);
  for (const Extent& extent : field.extents) {
    add_extent_guard(guards, site, extent);
    site.extents.push_back(&extent);
  }
  for (const Trait trait : {Trait::symmetric, Trait::diagonal}) {
    if (!traits.has(trait)) continue;
    const Expr rows = count_expression(field.extents[0], Round::down);
    const Expr square = comparison(rows, Relation::equal, count_expression(field.extents[1], Round::down));
    guards.add(site_of(field), either(at_most(rows, constant(0)), square), traits.span(trait),
               "the matrix must be square");
  }
  for (std::size_t name = 0; name < field.variables.size() && traits.has(Trait::once); ++name) {
    guards.add(site, at_most(constant(traits.once.size()), measure_of(guards.syntax(), field, name)),
               traits.span(Trait::once),
               fmt::format("'once' needs room for {} characters", traits.once.size()));
  }
}

/// One guard for the field alone, and one for each block around it with all of its repetitions.
void add_total_guards(GuardList& guards, const Field& field, std::size_t name) {
  const Syntax& syntax = guards.syntax();
  const Traits& traits = field.traits;
  if (!traits.total_of && syntax.variables[field.variables[name]].bounds.low < 0) return;
  Guard guard{.condition = traits.total_of ? *traits.total_of : measure_of(syntax, field, name),
              .span = traits.span(Trait::total),
              .need = fmt::format("'{}' must leave room for every value",
                                  syntax.source.quote(traits.span(Trait::total))),
              .blocks = block_chain(syntax, field.block),
              .alternative = site_of(field).alternative,
              .total = field.totals[name]};
  if (!traits.total_of && !field.extents.empty())
    guard.condition = elements_in(field, Round::down) * guard.condition;
  guards.add_as_is(guard);
  while (!guard.blocks.empty() && !field.in_alternative && !guards.full()) {
    guard.across = guard.blocks.back();
    guard.blocks.pop_back();
    guard.condition = count_expression(syntax.blocks[*guard.across].extent, Round::down) * guard.condition;
    guards.add_as_is(guard);
  }
}

}  // namespace

void add_field_guards(GuardList& guards, const Field& field) {
  add_shape_guards(guards, field);
  add_range_guards(guards, field);
  if (field.has_list_traits) {
    const GuardedList list = list_of(guards, field);
    add_capacity_guards(guards, field, list);
    add_sum_guard(guards, field, list);
  }
  for (std::size_t name = 0; name < field.totals.size(); ++name) add_total_guards(guards, field, name);
}

void add_guards_between_names(GuardList& guards, const Field& field) {
  const Traits& traits = field.traits;
  const auto add = [&](Expr condition) {
    guards.add(site_of(field), std::move(condition), field.span,
               fmt::format("{} must hold", guards.syntax().source.quote(field.span)));
  };
  const Relation rising = traits.bars_ties() ? Relation::less : Relation::at_most;
  const Expr step = constant(traits.bars_ties() ? 1 : 0, field.scale);
  const std::size_t count = field.variables.size();
  std::vector<Expr> names;
  for (std::size_t at = 0; at < count && !guards.full(); ++at) {
    const Expr name = measure_of(guards.syntax(), field, at);
    if (traits.is_ordered()) {
      const bool rises = traits.has(Trait::sorted);
      if (at > 0)
        add(rises ? comparison(names.back(), rising, name) : comparison(name, rising, names.back()));
      const Expr room = constant(count - 1 - at) * step;
      const Range& range = field.options[0].numbers;
      if (field.options.size() == 1)
        add(rises ? at_most(name + room, range.high) : at_most(range.low + room, name));
    } else if (traits.bars_ties()) {
      for (const Expr& earlier : names) add(comparison(earlier, Relation::unequal, name));
    }
    names.push_back(name);
  }
  if (!traits.has(Trait::sum) || names.size() < count) return;
  const Expr sum = operation(Op::sum, std::move(names));
  add(all_of({at_most(traits.sum.low, sum), at_most(sum, traits.sum.high)}));
}

}  // namespace judge::input
