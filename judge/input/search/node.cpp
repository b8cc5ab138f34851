#include "input/search/node.hpp"

namespace judge::input::search {

Nodes all_nodes(Node& root) {
  return nodes_where(root, [](const Node&) { return true; });
}

Nodes numbers_of(Node& root, Id field) {
  return nodes_where(
      root, [&](const Node& node) { return node.is(Rule::Kind::number) && node.rule->field->id == field; });
}

Integer weight_of(const Node& root) {
  std::size_t cells = 0;
  Integer shapes;
  for_each_node(root, [&](const Node& node) {
    if (node.is(Rule::Kind::number) || node.is(Rule::Kind::character)) ++cells;
    if (node.is(Rule::Kind::word)) cells += node.rule->piece->characters.size();
    if (node.rule->is_shape)
      shapes += node.is(Rule::Kind::list) ? Integer(node.parts.size()) : abs(node.value);
  });
  return shapes + cells;
}

bool simpler(const Integer& a, const Integer& b) {
  const std::strong_ordering distance = abs(a) <=> abs(b);
  return std::is_eq(distance) ? a > b : std::is_lt(distance);
}

std::strong_ordering compare_simplicity(const Node& a, const Node& b) {
  if (a.value != b.value)
    return simpler(a.value, b.value) ? std::strong_ordering::less : std::strong_ordering::greater;
  if (a.parts.size() != b.parts.size()) return a.parts.size() <=> b.parts.size();
  for (std::size_t i = 0; i < a.parts.size(); ++i) {
    if (const auto order = compare_simplicity(a.parts[i], b.parts[i]); std::is_neq(order)) return order;
  }
  return std::strong_ordering::equal;
}

}  // namespace judge::input::search
