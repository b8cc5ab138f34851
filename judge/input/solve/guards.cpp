#include "input/solve/guards.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace judge::input {
namespace {

void add_requirement_guards(GuardList& guards, const std::vector<Line>& lines, std::optional<Id> block,
                            std::optional<Id> alternative = std::nullopt) {
  const Syntax& syntax = guards.syntax();
  for (const Line& line : lines) {
    if (line.kind == Line::Kind::choice) {
      for (const Row& row : syntax.choices[line.id].alternatives)
        add_requirement_guards(guards, row.steps, block, row.id);
    }
    if (line.kind != Line::Kind::requirement) continue;
    const Requirement& requirement = syntax.requirements[line.id];
    Site site{block, alternative};
    if (requirement.each) site.extents.push_back(&*requirement.each);
    guards.add(site, requirement.condition, requirement.span,
               fmt::format("'{}' must hold", syntax.source.quote(requirement.span)));
  }
}

/// The variables whose value may decide a guard: those it names, and those in their ranges and counts.
class Influences {
 public:
  Influences(const Syntax& syntax, const Guard& guard) : syntax_(syntax) {
    follow(guard.condition, 0);
    for (const Id block : guard.blocks) follow(syntax.blocks[block].extent.range, 1);
  }

  std::set<Id> variables;

 private:
  void follow(const Range& range, int distance) {
    follow(range.low, distance);
    if (!range.single) follow(range.high, distance);
  }

  void follow(const Expr& expr, int distance) {
    constexpr int farthest = 2;
    constexpr std::size_t most_steps = 2000;
    for_each_part(expr, [&](const Expr& part) {
      if (part.op == Op::variable && part.type.rank == 0) variables.insert(part.id);
      if (++steps_ > most_steps || distance == farthest) return;
      if (part.op == Op::index) follow(syntax_.indices[part.id].range, distance + 1);
      if (part.op == Op::variable)
        follow(syntax_.fields[syntax_.variables[part.id].fields[0]], part.type.rank > 0, distance + 1);
    });
  }

  void follow(const Field& field, bool as_list, int distance) {
    for (const Option& option : field.options) {
      follow(option.numbers, distance);
      for (const Piece& piece : option.pieces) follow(piece.length, distance);
    }
    if (!as_list) return;
    for (const Extent& extent : field.extents) follow(extent.range, distance);
    for (const Id block : block_chain(syntax_, field.block))
      follow(syntax_.blocks[block].extent.range, distance);
  }

  const Syntax& syntax_;
  std::size_t steps_ = 0;
};

/// A guard says nothing about a name of a block that has closed before it.
bool reaches(const Syntax& syntax, const Guard& guard, const Field& field) {
  const std::vector<Id> blocks =
      guard.total ? block_chain(syntax, syntax.fields[syntax.totals[*guard.total].field].block)
                  : guard.blocks;
  return !field.block || std::find(blocks.begin(), blocks.end(), *field.block) != blocks.end();
}

void attach_guards_from(Syntax& syntax, Id first) {
  constexpr std::size_t most_for_one_name = 64;
  for (Id id = first; id < syntax.guards.size(); ++id) {
    const Guard& guard = syntax.guards[id];
    const Influences influences(syntax, guard);
    for (const Id variable : influences.variables) {
      std::vector<Id>& attached = syntax.guards_of[variable];
      const Field& field = syntax.fields[syntax.variables[variable].fields[0]];
      if (attached.size() < most_for_one_name && reaches(syntax, guard, field)) attached.push_back(id);
    }
  }
}

}  // namespace

bool is_drawn_singly(const Syntax& syntax, const Field& field) {
  return std::any_of(field.variables.begin(), field.variables.end(), [&](Id id) {
    const Variable& variable = syntax.variables[id];
    return variable.is_shape || variable.narrowed || variable.pin != Pin::none ||
           !syntax.guards_of[id].empty();
  });
}

void derive_guards(Syntax& syntax) {
  syntax.guards.clear();
  syntax.guards_of.assign(syntax.variables.size(), {});
  GuardList guards(syntax);
  for (const Field& field : syntax.fields) {
    if (!guards.full()) add_field_guards(guards, field);
  }
  for (const Block& block : syntax.blocks) {
    if (!guards.full()) add_block_guards(guards, block);
    add_requirement_guards(guards, block.lines, block.id);
  }
  add_requirement_guards(guards, syntax.lines, std::nullopt);
  attach_guards_from(syntax, 0);

  const Id first_between_names = syntax.guards.size();
  for (const Field& field : syntax.fields) {
    const bool related = field.list == ListKind::names && field.has_list_traits && !field.is_text;
    if (related && is_drawn_singly(syntax, field)) add_guards_between_names(guards, field);
  }
  attach_guards_from(syntax, first_between_names);
}

}  // namespace judge::input
