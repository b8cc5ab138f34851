#include "input/search/rule.hpp"

#include <utility>

namespace judge::input::search {
namespace {

class RuleMaker {
 public:
  explicit RuleMaker(const Syntax& syntax) : syntax_(syntax) {}

  Rule of_lines(const std::vector<Line>& lines, const std::string& once, Rule group = {}) const {
    for (const Line& line : lines) {
      switch (line.kind) {
        case Line::Kind::row:
          add_row(group, syntax_.rows[line.id], once);
          break;
        case Line::Kind::choice:
          group.parts.push_back(of_choice(syntax_.choices[line.id], once));
          break;
        case Line::Kind::block:
          group.parts.push_back(of_block(syntax_.blocks[line.id], once));
          break;
        case Line::Kind::assignment:
          group.parts.push_back(
              {.kind = Rule::Kind::assignment, .assignment = &syntax_.assignments[line.id]});
          break;
        case Line::Kind::requirement:
          group.parts.push_back(
              {.kind = Rule::Kind::requirement, .requirement = &syntax_.requirements[line.id]});
          break;
      }
    }
    return group;
  }

 private:
  Rule of_choice(const Choice& choice, const std::string& once) const {
    Rule rule{.kind = Rule::Kind::choice, .choice = &choice};
    for (const Row& row : choice.alternatives) {
      Rule group;
      add_row(group, row, once);
      rule.parts.push_back(of_lines(row.steps, once, std::move(group)));
    }
    return rule;
  }

  Rule of_block(const Block& block, const std::string& once) const {
    Rule rule = list_of(of_lines(block.lines, once + block.traits.once), block.extent);
    rule.block = &block;
    for (const Id field : block.list_fields) rule.lists.push_back(&syntax_.fields[field]);
    return rule;
  }

  void add_row(Rule& group, const Row& row, const std::string& once) const {
    for (const Item& item : row.items) {
      if (!item.field) continue;
      const Field& field = syntax_.fields[*item.field];
      Rule& owner =
          field.has_list_traits && field.list == ListKind::names ? group.parts.emplace_back() : group;
      for (const Id variable : field.variables) owner.parts.push_back(of_name(field, variable, once));
      if (field.has_list_traits && field.list != ListKind::repetitions) group.parts.back().lists = {&field};
    }
  }

  Rule of_name(const Field& field, Id variable, const std::string& once) const {
    Rule rule =
        field.is_text ? of_text(field, variable, once + field.traits.once) : of_number(field, variable);
    for (std::size_t bracket = field.extents.size(); bracket-- > 0;) {
      rule = list_of(std::move(rule), field.extents[bracket]);
      rule.field = &field;
      rule.variable = variable;
      rule.level = syntax_.variables[variable].depth + bracket;
      rule.is_pair = is_pair(syntax_, field);
    }
    return rule;
  }

  Rule of_number(const Field& field, Id variable) const {
    Rule rule{.kind = Rule::Kind::number, .field = &field, .variable = variable};
    rule.is_shape = syntax_.variables[variable].is_shape;
    if (rule.is_shape) return rule;
    for (const Option& option : field.options) {
      const Range& range = option.numbers;
      if (const std::optional<Id> axis = axis_named_by(range.high)) {
        const bool from_zero = range.low.op != Op::number || range.low.number == 0;
        rule.points_into = axis;
        rule.first_position = from_zero && range.high.op == Op::subtract ? 0 : 1;
      }
    }
    return rule;
  }

  /// Looks through indices and other positions: in `r: 1..n, l: 1..r` both point into n.
  std::optional<Id> axis_named_by(const Expr& bound) const {
    const Expr* name = name_give_or_take(bound);
    if (name == nullptr) return std::nullopt;
    if (name->op == Op::index) return axis_named_by(syntax_.indices[name->id].range.high);
    const Variable& variable = syntax_.variables[name->id];
    if (variable.is_shape || variable.type.is_text) return name->id;
    const Field& field = syntax_.fields[variable.fields[0]];
    if (field.uses_own_elements) return std::nullopt;
    return axis_named_by(field.options[0].numbers.high).value_or(name->id);
  }

  Rule of_text(const Field& field, Id variable, const std::string& once) const {
    Rule text{.kind = Rule::Kind::text, .field = &field, .variable = variable};
    for (const Option& option : field.options) {
      Rule& group = text.parts.emplace_back();
      for (const Piece& piece : option.pieces) {
        Rule part{
            .kind = Rule::Kind::word, .field = &field, .piece = &piece, .variable = variable, .once = once};
        if (piece.is_class) {
          Rule character = part;
          character.kind = Rule::Kind::character;
          part.kind = Rule::Kind::list;
          part.parts.push_back(std::move(character));
          part.is_shape = !piece.length.single;
          if (!part.is_shape) note_length(part, piece.length.high);
        }
        group.parts.push_back(std::move(part));
      }
    }
    return text;
  }

  Rule list_of(Rule element, const Extent& extent) const {
    Rule list{.kind = Rule::Kind::list, .extent = &extent};
    list.parts.push_back(std::move(element));
    list.is_shape = extent.kind == Extent::Kind::ranged;
    if (!list.is_shape)
      note_length(list, extent.kind == Extent::Kind::count ? extent.range.low : extent.range.high);
    return list;
  }

  void note_length(Rule& list, const Expr& length) const {
    for_each_part(length, [&](const Expr& part) {
      if (part.op == Op::variable) list.sized_by.push_back(part.id);
      if (part.op == Op::index) note_length(list, syntax_.indices[part.id].range.high);
      if (part.op == Op::multiply) list.scales = true;
    });
  }

  const Syntax& syntax_;
};

}  // namespace

Rule rules_of(const Syntax& syntax) { return RuleMaker(syntax).of_lines(syntax.lines, ""); }

const Expr* name_give_or_take(const Expr& expr) {
  if (expr.op == Op::variable || expr.op == Op::index) return &expr;
  if (expr.op == Op::len) return name_give_or_take(expr.operands[0]);
  if (expr.op != Op::add && expr.op != Op::subtract) return nullptr;
  if (expr.operands[1].op == Op::number) return name_give_or_take(expr.operands[0]);
  return expr.op == Op::add && expr.operands[0].op == Op::number ? name_give_or_take(expr.operands[1])
                                                                 : nullptr;
}

}  // namespace judge::input::search
