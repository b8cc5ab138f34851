#include <fmt/format.h>

#include <optional>
#include <utility>
#include <vector>

#include "input/solve/amounts.hpp"
#include "input/solve/guards.hpp"
#include "input/solve/list_guards.hpp"
#include "input/traits/trait.hpp"

namespace judge::input {
namespace {

Expr half_of(Expr expr) { return operation(Op::divide, {std::move(expr), constant(2)}); }

void add_graph_guards(GuardList& guards, const Block& block) {
  const Traits& traits = block.traits;
  const Field& endpoints = guards.syntax().fields[*block.endpoints];
  const Expr vertices = capacity_of(endpoints);
  const Expr fewest = count_expression(block.extent, Round::down);
  const Expr most = count_expression(block.extent, Round::up);
  const auto add = [&](Trait trait, Expr condition, std::string_view needs) {
    if (!traits.has(trait)) return;
    guards.add({block.parent}, std::move(condition), traits.span(trait),
               fmt::format("'{}' needs {}, and the block has {} on the vertices {}",
                           guards.syntax().source.quote(traits.span(trait)), needs,
                           guards.shown(most, block.extent.range.span),
                           guards.syntax().source.quote(endpoints.options[0].span)));
  };
  const Expr tree_edges = vertices - constant(1);
  for (const Trait trait : {Trait::connected, Trait::reachable})
    add(trait, at_most(tree_edges, most), "at least one edge fewer than vertices");
  add(Trait::tree, all_of({at_most(fewest, tree_edges), at_most(tree_edges, most)}),
      "exactly one edge fewer than vertices");
  const Range& range = endpoints.options[0].numbers;
  const Expr& source = traits.argument(Trait::reachable);
  add(Trait::reachable, all_of({at_most(range.low, source), at_most(source, range.high)}),
      "a vertex to start from");
  add(Trait::dag, either(at_most(fewest, constant(0)), at_most(constant(2), vertices)),
      "two vertices for an edge");
  const bool both_ways =
      traits.is_directed() && !traits.has(Trait::dag) && !endpoints.traits.has(Trait::sorted);
  const Expr pairs = vertices * tree_edges;
  add(Trait::simple,
      either(at_most(fewest, constant(0)), at_most(fewest, both_ways ? pairs : half_of(pairs))),
      "a different pair of vertices for each edge");
}

void add_pair_guards(GuardList& guards, const Block& block) {
  ListGuards list(guards, guards.syntax().fields[*block.pairs]);
  list.site = {block.parent};
  list.fewest = count_expression(block.extent, Round::down);
  list.most = count_expression(block.extent, Round::up);
  for (const WrittenTrait& trait : block.traits.written) {
    if (trait.kind->stands_on == on::pairs && trait.kind->guard) trait.kind->guard(list, trait);
  }
}

/// At least as many as there are ways to fill in a field of single values.
Expr ways_to_fill(const Field& field) {
  const Expr capacity = capacity_of(field);
  if (field.variables.size() != 2) return operation(Op::power, {capacity, constant(field.variables.size())});
  const Traits& traits = field.traits;
  const Expr pairs = capacity * (capacity + constant(traits.bars_ties() ? -1 : traits.is_ordered() ? 1 : 0));
  return traits.is_ordered() ? half_of(pairs) : pairs;
}

/// The fields of a block that is nothing but lines of fields, literals and requirements.
std::optional<std::vector<const Field*>> flat_fields(const Syntax& syntax, const Block& block) {
  constexpr std::size_t most_fields = 16;
  std::vector<const Field*> fields;
  for (const Line& line : block.lines) {
    if (line.kind == Line::Kind::block || line.kind == Line::Kind::choice) return std::nullopt;
    if (line.kind != Line::Kind::row) continue;
    for (const Item& item : syntax.rows[line.id].items) {
      if (item.field) fields.push_back(&syntax.fields[*item.field]);
    }
  }
  return fields.size() <= most_fields ? std::optional(fields) : std::nullopt;
}

/// `l: 1..n, r: l..n`, which can be filled in as many ways as `l r: 1..n sorted`.
bool continues(const Field& right, const Field& left) {
  const Range& range = right.options[0].numbers;
  return !left.is_text && left.variables.size() == 1 && right.variables.size() == 1 &&
         left.scale == right.scale && left.options.size() == 1 && right.options.size() == 1 &&
         range.low.op == Op::variable && range.low.id == left.variables[0] &&
         same_expression(range.high, left.options[0].numbers.high);
}

/// For `distinct(x, y)`; nothing unless each key is a name of the block.
std::optional<Expr> ways_to_fill(const std::vector<Expr>& keys, const std::vector<const Field*>& fields) {
  Expr ways = constant(1);
  std::size_t found = 0;
  for (const Field* field : fields) {
    const auto is_key = [&](Id id) {
      return std::any_of(keys.begin(), keys.end(),
                         [&](const Expr& key) { return key.op == Op::variable && key.id == id; });
    };
    const std::size_t named = std::count_if(field->variables.begin(), field->variables.end(), is_key);
    if (named == 0) continue;
    if (!field->bounds_are_set_before_block) return std::nullopt;
    ways = ways * (named == field->variables.size()
                       ? ways_to_fill(*field)
                       : operation(Op::power, {capacity_of(*field), constant(named)}));
    found += named;
  }
  return found == keys.size() ? std::optional(ways) : std::nullopt;
}

void add_distinct_guard(GuardList& guards, const Block& block, const std::vector<const Field*>& fields) {
  const std::vector<Expr>& keys = block.traits.distinct_keys;
  const std::optional<Expr> ways_of_keys = ways_to_fill(keys, fields);
  if (!ways_of_keys) return;
  Expr ways = *ways_of_keys;
  for (std::size_t at = 0; at < fields.size() && keys.empty(); ++at) {
    const Field& field = *fields[at];
    if (field.traits.has(Trait::until)) return;
    if (!field.extents.empty()) {
      ways = ways * operation(Op::power, {capacity_of(field),
                                          operation(Op::min, {elements_in(field, Round::up), constant(40)})});
    } else if (at + 1 < fields.size() && fields[at + 1]->extents.empty() &&
               continues(*fields[at + 1], field)) {
      ways = ways * half_of(capacity_of(field) * (capacity_of(field) + constant(1)));
      ++at;
    } else {
      ways = ways * ways_to_fill(field);
    }
  }
  const Expr count = count_expression(block.extent, Round::down);
  guards.add({block.parent}, either(at_most(count, constant(1)), at_most(count, ways)),
             block.traits.span(Trait::distinct),
             fmt::format("'distinct' needs {} different repetitions, the block allows {}",
                         guards.shown(count, block.extent.range.span), guards.values_of(ways)));
}

void add_once_guard(GuardList& guards, const Block& block, const std::vector<const Field*>& fields) {
  std::vector<Expr> characters{constant(0)};
  for (const Field* field : fields) {
    if (!field->is_text) continue;
    std::vector<Expr> longest;
    for (const Option& option : field->options) longest.push_back(end_of(option, Round::up));
    characters.push_back(elements_in(*field, Round::up) * operation(Op::max, std::move(longest)));
  }
  const Expr room = count_expression(block.extent, Round::up) * operation(Op::sum, std::move(characters));
  guards.add({block.parent}, at_most(constant(block.traits.once.size()), room),
             block.traits.span(Trait::once),
             fmt::format("'once' needs room for {} characters, the block has {}", block.traits.once.size(),
                         guards.values_of(room)));
}

}  // namespace

void add_extent_guard(GuardList& guards, const Site& site, const Extent& extent) {
  const Range& range = extent.range;
  const std::string written = guards.syntax().source.quote(range.span);
  guards.add(site, at_most(constant(0), count_expression(extent, Round::up)), range.span,
             fmt::format("{} must not give a negative count", written));
  if (extent.kind == Extent::Kind::ranged) {
    guards.add(site, at_most(range.low, range.high), range.span,
               fmt::format("{} must not be empty", written));
  }
}

void add_block_guards(GuardList& guards, const Block& block) {
  add_extent_guard(guards, {block.parent}, block.extent);
  if (block.endpoints) add_graph_guards(guards, block);
  if (block.pairs) add_pair_guards(guards, block);
  const auto fields = flat_fields(guards.syntax(), block);
  if (fields && block.traits.has(Trait::distinct)) add_distinct_guard(guards, block, *fields);
  if (fields && block.traits.has(Trait::once)) add_once_guard(guards, block, *fields);
}

}  // namespace judge::input
