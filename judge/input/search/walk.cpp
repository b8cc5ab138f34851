#include "input/search/walk.hpp"

#include "input/model/evaluate.hpp"
#include "input/traits/square.hpp"

namespace judge::input::search {

bool Walk::run(const Rule& rule, Node& root) {
  values_ = Values(syntax_);
  try {
    return fill(rule, root);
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

bool Walk::fill(const Rule& rule, Node& node) {
  // What stood in another alternative is carried over as far as it is of the same kind.
  if (node.rule != nullptr && !node.is(rule.kind)) node = {};
  node.rule = &rule;
  values_.count_work();
  enter(node);
  return fill_by_kind(node) && leave(node);
}

bool Walk::fill_by_kind(Node& node) {
  const Rule& rule = *node.rule;
  switch (rule.kind) {
    case Rule::Kind::group:
      return fill_parts(rule, node);
    case Rule::Kind::list:
      return fill_list(node);
    case Rule::Kind::choice:
      return pick_below(node, rule.parts.size()) && fill_choice(node);
    case Rule::Kind::text:
      return fill_text(node);
    case Rule::Kind::number:
      return fill_number(node);
    case Rule::Kind::character:
      if (!pick_below(node, rule.piece->characters.size())) return false;
      spelling_ += node.character();
      return true;
    case Rule::Kind::word:
      spelling_ += rule.piece->characters;
      return true;
    case Rule::Kind::requirement:
      return holds(*rule.requirement, values_);
    case Rule::Kind::assignment:
      perform(*rule.assignment, syntax_, values_);
      return true;
  }
  return false;
}

bool Walk::fill_parts(const Rule& group, Node& node) {
  node.parts.resize(group.parts.size());
  for (std::size_t i = 0; i < group.parts.size(); ++i) {
    if (!fill(group.parts[i], node.parts[i])) return false;
  }
  return true;
}

bool Walk::fill_choice(Node& node) {
  const Rule& rule = *node.rule;
  const std::size_t count = rule.parts.size();
  const auto fill_chosen = [&] {
    values_.choices[rule.choice->id].push_back(node.value.small());
    return fill_parts(rule.parts[node.value.small()], node);
  };
  if (!rule.choice->is_guarded || !may_switch()) return fill_chosen();
  Values::Mark mark;
  values_.save(mark);
  for (std::size_t tried = 0; tried < count; ++tried, node.value = (node.value + 1) % count) {
    try {
      if (fill_chosen()) return true;
    } catch (const Undefined&) {
      values_.count_work();
    }
    values_.rollback(mark);
  }
  return false;
}

bool Walk::fill_list(Node& node) {
  const Rule& rule = *node.rule;
  Repetitions extent = rule.extent != nullptr ? evaluate(*rule.extent, values_)
                                              : Repetitions{.count = evaluate(rule.piece->length, values_)};
  if (extent.count.low < 0) extent.count.low = 0;
  const std::optional<std::size_t> count = extent.count.empty() ? std::nullopt : length(node, extent.count);
  if (!count) return false;
  node.parts.resize(*count);

  if (rule.block != nullptr) {
    values_.enter(*rule.block, extent.first_index);
  } else if (rule.extent != nullptr) {
    values_.columns[*rule.variable].open_list(rule.level, extent.first_index);
  }
  const bool indexed = rule.extent != nullptr && rule.extent->kind == Extent::Kind::indexed;
  for (std::size_t i = 0; i < *count; ++i) {
    if (indexed) values_.indices[rule.extent->index] = Integer(extent.first_index) + i;
    if (!fill(rule.parts[0], node.parts[i])) return false;
  }
  if (rule.block != nullptr) values_.counts[rule.block->id].push_back(*count);
  return true;
}

bool Walk::fill_number(Node& node) {
  const Rule& rule = *node.rule;
  const std::optional<Integer> only = dictated_by_matrix(rule);
  const Interval dictated{only.value_or(0), only.value_or(0)};
  domain_.evaluate(*rule.field, values_);
  if (const auto& narrowed = syntax_.variables[*rule.variable].narrowed) domain_.clip(*narrowed);
  const Allowed allowed = only ? Allowed(&dictated, 1) : Allowed(domain_.parts());
  if (allowed.empty() || !pick(node, allowed)) return false;
  node.simplest = nearest(allowed, 0);
  values_.columns[*rule.variable].numbers.push_back(node.value);
  return true;
}

std::optional<Integer> Walk::dictated_by_matrix(const Rule& number) const {
  const MatrixCell cell(*number.field, values_);
  if (cell.mirror) return values_.columns[*number.variable].numbers[*cell.mirror];
  return cell.diagonal ? std::optional(cell.diagonal->low) : std::nullopt;
}

bool Walk::fill_text(Node& node) {
  spelling_.clear();
  if (!pick_below(node, node.rule->parts.size()) || !fill_parts(node.rule->parts[node.value.small()], node))
    return false;
  values_.columns[*node.rule->variable].texts.push_back(spelling_);
  return true;
}

bool Walk::pick_below(Node& node, std::size_t count) {
  const Interval all{0, count - 1};
  return pick(node, {&all, 1});
}

}  // namespace judge::input::search
