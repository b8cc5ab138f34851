#include "input/search/walk.hpp"

#include "input/model/evaluate.hpp"

namespace judge::input::search {

bool Walk::run(const Slot& slot, Node& root) {
  values_ = Values(syntax_);
  try {
    return fill(slot, root);
  } catch (const Undefined&) {
    return false;
  }
}

Integer Walk::nearest(Allowed allowed, const Integer& wanted) {
  Integer best = allowed[0].nearest(wanted);
  for (const Interval& interval : allowed.subspan(1)) {
    const Integer other = interval.nearest(wanted);
    if (simpler(other - wanted, best - wanted)) best = other;
  }
  return best;
}

bool Walk::fill(const Slot& slot, Node& node) {
  // What stood in another alternative is carried over as far as it is of the same kind.
  if (node.slot != nullptr && !node.is(slot.kind)) node = {};
  node.slot = &slot;
  enter(node);
  return fill_by_kind(node) && leave(node);
}

bool Walk::fill_by_kind(Node& node) {
  const Slot& slot = *node.slot;
  switch (slot.kind) {
    case Slot::Kind::group:
      return fill_parts(slot, node);
    case Slot::Kind::list:
      return fill_list(node);
    case Slot::Kind::choice:
      if (!pick_below(node, slot.parts.size())) return false;
      values_.choices[slot.choice->id].push_back(node.value.small());
      return fill_parts(slot.parts[node.value.small()], node);
    case Slot::Kind::text:
      return fill_text(node);
    case Slot::Kind::number:
      return fill_number(node);
    case Slot::Kind::character:
      if (!pick_below(node, slot.piece->characters.size())) return false;
      spelling_ += node.character();
      return true;
    case Slot::Kind::word:
      spelling_ += slot.piece->characters;
      return true;
    case Slot::Kind::requirement:
      return holds(*slot.requirement, values_);
  }
  return false;
}

bool Walk::fill_parts(const Slot& group, Node& node) {
  node.parts.resize(group.parts.size());
  for (std::size_t i = 0; i < group.parts.size(); ++i) {
    if (!fill(group.parts[i], node.parts[i])) return false;
  }
  return true;
}

bool Walk::fill_list(Node& node) {
  const Slot& slot = *node.slot;
  Repetitions extent = slot.extent != nullptr ? evaluate(*slot.extent, values_)
                                              : Repetitions{.count = evaluate(slot.piece->length, values_)};
  if (extent.count.low < 0) extent.count.low = 0;
  const std::optional<std::size_t> count = extent.count.empty() ? std::nullopt : length(node, extent.count);
  if (!count) return false;
  node.parts.resize(*count);

  if (slot.block != nullptr) {
    values_.enter(*slot.block, extent.first_index);
  } else if (slot.extent != nullptr) {
    values_.columns[*slot.variable].open_list(slot.level, extent.first_index);
  }
  const bool indexed = slot.extent != nullptr && slot.extent->kind == Extent::Kind::indexed;
  for (std::size_t i = 0; i < *count; ++i) {
    if (indexed) values_.indices[slot.extent->index] = Integer(extent.first_index) + i;
    if (!fill(slot.parts[0], node.parts[i])) return false;
  }
  if (slot.block != nullptr) values_.counts[slot.block->id].push_back(*count);
  return true;
}

bool Walk::fill_number(Node& node) {
  const Slot& slot = *node.slot;
  const std::optional<Integer> only = dictated_by_matrix(slot);
  const Interval dictated{only.value_or(0), only.value_or(0)};
  domain_.evaluate(*slot.field, values_);
  if (const auto& narrowed = syntax_.variables[*slot.variable].narrowed) domain_.clip(*narrowed);
  const Allowed allowed = only ? Allowed(&dictated, 1) : Allowed(domain_.parts());
  if (allowed.empty() || !pick(node, allowed)) return false;
  node.simplest = nearest(allowed, 0);
  values_.columns[*slot.variable].numbers.push_back(node.value);
  return true;
}

std::optional<Integer> Walk::dictated_by_matrix(const Slot& number) const {
  const Traits& traits = number.field->traits;
  if (!traits.has(Trait::symmetric) && !traits.has(Trait::diagonal)) return std::nullopt;
  const Column& cells = values_.columns[*number.variable];
  const std::vector<Column::List>& rows = cells.levels.back();
  const std::size_t first_row = cells.levels[cells.levels.size() - 2].back().begin;
  const std::size_t row = rows.size() - 1 - first_row;
  const std::size_t column = cells.numbers.size() - rows.back().begin;
  if (row == column && traits.has(Trait::diagonal)) {
    return rescale(evaluate(traits.diagonal, values_), traits.diagonal.type.scale, number.field->scale);
  }
  if (column >= row || !traits.has(Trait::symmetric)) return std::nullopt;
  const std::size_t mirror = rows[first_row + column].begin + row;
  return mirror < cells.numbers.size() ? std::optional(cells.numbers[mirror]) : std::nullopt;
}

bool Walk::fill_text(Node& node) {
  spelling_.clear();
  if (!pick_below(node, node.slot->parts.size()) || !fill_parts(node.slot->parts[node.value.small()], node))
    return false;
  values_.columns[*node.slot->variable].texts.push_back(spelling_);
  return true;
}

bool Walk::pick_below(Node& node, std::size_t count) {
  const Interval all{0, count - 1};
  return pick(node, {&all, 1});
}

}  // namespace judge::input::search
