#include <fmt/format.h>

#include <utility>
#include <vector>

#include "input/solve/guards.hpp"
#include "input/solve/list_guards.hpp"
#include "input/traits/trait.hpp"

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
  const Span span = field.options_span();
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

/// The traits that the generator does not know by name treat each text as a list of characters.
void add_character_guards(GuardList& guards, const Field& field, std::size_t name) {
  for (const WrittenTrait& trait : field.traits.written) {
    if (trait.id != Trait::other || !trait.kind->guard || !is_about_characters(trait, field)) continue;
    ListGuards list(guards, field);
    list.site = site_of_elements(field);
    list.fewest = list.most = measure_of(guards.syntax(), field, name);
    trait.kind->guard(list, trait);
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

ListGuards::ListGuards(GuardList& all, const Field& listed)
    : guards(all), field(listed), site(site_of(field)), capacity(capacity_of(field)) {
  const Block* block = field.list == ListKind::repetitions ? &guards.syntax().blocks[*field.block] : nullptr;
  const Extent* extent = block ? &block->extent : field.extents.size() == 1 ? field.extents.data() : nullptr;
  const bool optional = block && field.in_alternative;
  if (block) site = {block->parent};
  fewest = optional ? constant(0)
           : block  ? count_expression(*extent, Round::down)
                    : elements_in(field, Round::down);
  most = block ? count_expression(*extent, Round::up) : elements_in(field, Round::up);
  length = extent && extent->kind == Extent::Kind::count ? guards.shown(fewest) : guards.values_of(fewest);
  exact = !optional && !(extent && extent->kind == Extent::Kind::ranged);
  if (!field.is_text && field.list != ListKind::names)
    narrowed = guards.syntax().variables[field.variables[0]].narrowed;
  if (narrowed) capacity = operation(Op::min, {capacity, constant(narrowed->count())});
}

void ListGuards::need(const WrittenTrait& trait, Expr condition, std::string_view what) {
  guards.add(site, std::move(condition), trait.span,
             fmt::format("'{}' needs {}", guards.syntax().source.quote(trait.span), what));
}

void ListGuards::need_values(const WrittenTrait& trait, Expr condition, const std::string& wanted) {
  const Source& source = guards.syntax().source;
  guards.add(site, std::move(condition), trait.span,
             fmt::format("'{}' needs {} values, {} has {}", source.quote(trait.span), wanted,
                         source.quote(field.options_span()), guards.values_of(capacity)));
}

void add_field_guards(GuardList& guards, const Field& field) {
  add_shape_guards(guards, field);
  add_range_guards(guards, field);
  if (field.has_list_traits) {
    ListGuards list(guards, field);
    for (const WrittenTrait& trait : field.traits.written) {
      if (trait.kind->guard && is_about_list(trait, field)) trait.kind->guard(list, trait);
    }
  }
  for (std::size_t name = 0; name < field.variables.size() && !guards.full(); ++name)
    add_character_guards(guards, field, name);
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
  const Range& allowed = traits[Trait::sum].argument;
  add(all_of({at_most(allowed.low, sum), at_most(sum, allowed.high)}));
}

}  // namespace judge::input
