#include "input/search/slot.hpp"

#include <utility>

namespace judge::input::search {
namespace {

class SlotMaker {
 public:
  explicit SlotMaker(const Syntax& syntax) : syntax_(syntax) {}

  Slot of_lines(const std::vector<Line>& lines, const std::string& once) const {
    Slot group;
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
        case Line::Kind::requirement:
          group.parts.push_back(
              {.kind = Slot::Kind::requirement, .requirement = &syntax_.requirements[line.id]});
          break;
      }
    }
    return group;
  }

 private:
  Slot of_choice(const Choice& choice, const std::string& once) const {
    Slot slot{.kind = Slot::Kind::choice, .choice = &choice};
    for (const Row& row : choice.alternatives) add_row(slot.parts.emplace_back(), row, once);
    return slot;
  }

  Slot of_block(const Block& block, const std::string& once) const {
    Slot slot = list_of(of_lines(block.lines, once + block.traits.once), block.extent);
    slot.block = &block;
    for (const Id field : block.list_fields) slot.lists.push_back(&syntax_.fields[field]);
    return slot;
  }

  void add_row(Slot& group, const Row& row, const std::string& once) const {
    for (const Item& item : row.items) {
      if (!item.field) continue;
      const Field& field = syntax_.fields[*item.field];
      Slot& owner =
          field.has_list_traits && field.list == ListKind::names ? group.parts.emplace_back() : group;
      for (const Id variable : field.variables) owner.parts.push_back(of_name(field, variable, once));
      if (field.has_list_traits && field.list != ListKind::repetitions) group.parts.back().lists = {&field};
    }
  }

  Slot of_name(const Field& field, Id variable, const std::string& once) const {
    Slot slot =
        field.is_text ? of_text(field, variable, once + field.traits.once) : of_number(field, variable);
    for (std::size_t bracket = field.extents.size(); bracket-- > 0;) {
      slot = list_of(std::move(slot), field.extents[bracket]);
      slot.field = &field;
      slot.variable = variable;
      slot.level = syntax_.variables[variable].depth + bracket;
    }
    return slot;
  }

  Slot of_number(const Field& field, Id variable) const {
    Slot slot{.kind = Slot::Kind::number, .field = &field, .variable = variable};
    slot.is_shape = syntax_.variables[variable].is_shape;
    if (slot.is_shape) return slot;
    for (const Option& option : field.options) {
      const Range& range = option.numbers;
      if (const std::optional<Id> axis = axis_named_by(range.high)) {
        const bool from_zero = range.low.op != Op::number || range.low.number == 0;
        slot.points_into = axis;
        slot.first_position = from_zero && range.high.op == Op::subtract ? 0 : 1;
      }
    }
    return slot;
  }

  /// Looks through indices and other positions: in `r: 1..n, l: 1..r` both point into n.
  std::optional<Id> axis_named_by(const Expr& bound) const {
    const Expr* name = name_give_or_take(bound);
    if (name == nullptr) return std::nullopt;
    if (name->op == Op::index) return axis_named_by(syntax_.indices[name->id].range.high);
    const Variable& variable = syntax_.variables[name->id];
    if (variable.is_shape || variable.type.is_text) return name->id;
    return axis_named_by(syntax_.fields[variable.fields[0]].options[0].numbers.high).value_or(name->id);
  }

  Slot of_text(const Field& field, Id variable, const std::string& once) const {
    Slot text{.kind = Slot::Kind::text, .field = &field, .variable = variable};
    for (const Option& option : field.options) {
      Slot& group = text.parts.emplace_back();
      for (const Piece& piece : option.pieces) {
        Slot part{
            .kind = Slot::Kind::word, .field = &field, .piece = &piece, .variable = variable, .once = once};
        if (piece.is_class) {
          Slot character = part;
          character.kind = Slot::Kind::character;
          part.kind = Slot::Kind::list;
          part.parts.push_back(std::move(character));
          part.is_shape = !piece.length.single;
          if (!part.is_shape) note_length(part, piece.length.high);
        }
        group.parts.push_back(std::move(part));
      }
    }
    return text;
  }

  Slot list_of(Slot element, const Extent& extent) const {
    Slot list{.kind = Slot::Kind::list, .extent = &extent};
    list.parts.push_back(std::move(element));
    list.is_shape = extent.kind == Extent::Kind::ranged;
    if (!list.is_shape)
      note_length(list, extent.kind == Extent::Kind::count ? extent.range.low : extent.range.high);
    return list;
  }

  void note_length(Slot& list, const Expr& length) const {
    for_each_part(length, [&](const Expr& part) {
      if (part.op == Op::variable) list.sized_by.push_back(part.id);
      if (part.op == Op::index) note_length(list, syntax_.indices[part.id].range.high);
      if (part.op == Op::multiply) list.scales = true;
    });
  }

  const Syntax& syntax_;
};

}  // namespace

Slot slots_of(const Syntax& syntax) { return SlotMaker(syntax).of_lines(syntax.lines, ""); }

const Expr* name_give_or_take(const Expr& expr) {
  if (expr.op == Op::variable || expr.op == Op::index) return &expr;
  if (expr.op == Op::len) return name_give_or_take(expr.operands[0]);
  if (expr.op != Op::add && expr.op != Op::subtract) return nullptr;
  if (expr.operands[1].op == Op::number) return name_give_or_take(expr.operands[0]);
  return expr.op == Op::add && expr.operands[0].op == Op::number ? name_give_or_take(expr.operands[1])
                                                                 : nullptr;
}

}  // namespace judge::input::search
