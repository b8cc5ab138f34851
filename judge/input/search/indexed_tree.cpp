#include "input/search/indexed_tree.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace judge::input::search {
namespace {

/// A cut keeps a table of all units, so a number far above the size of the input is only ever lowered.
constexpr std::size_t most_unused_units = 1 << 20;

struct Uses {
  bool sizes = false;
  bool pointed_into = false;
  bool is_array = false;
};

class AxisFinder {
 public:
  AxisFinder(const Node& root, std::size_t node_count) : most_units_(node_count + most_unused_units) {
    note_uses(*root.rule);
    visit(root, 0);
  }

  std::vector<Axis> axes;

 private:
  void note_uses(const Rule& rule) {
    for (const Id variable : rule.sized_by) uses_[variable].sizes = true;
    if (rule.points_into) uses_[*rule.points_into].pointed_into = true;
    if (rule.extent != nullptr && rule.variable) uses_[*rule.variable].is_array = true;
    for (const Rule& part : rule.parts) note_uses(part);
  }

  void visit(const Node& node, Place scope) {
    const Place place = next_++;
    const Rule& rule = *node.rule;
    const Uses uses = rule.variable ? uses_[*rule.variable] : Uses{};
    const bool anchors =
        node.is(Rule::Kind::number) ? !uses.is_array && (uses.sizes || uses.pointed_into) : rule.is_shape;
    if (const std::size_t units = anchors ? units_of(node) : 0; units > 0 && units <= most_units_) {
      axes.push_back({place, scope, units, uses.pointed_into});
    }
    for (const Node& part : node.parts) visit(part, rule.block != nullptr ? next_ : scope);
  }

  std::size_t most_units_;
  std::map<Id, Uses> uses_;
  Place next_ = 0;
};

std::vector<Places> families_of(const Nodes& nodes, const Places& values) {
  Places numbers;
  Places characters;
  std::map<std::pair<Rule::Kind, Id>, Places> by_name;
  for (const Place place : values) {
    const Rule& rule = *nodes[place]->rule;
    if (rule.kind == Rule::Kind::number && !rule.is_shape) numbers.push_back(place);
    if (rule.kind == Rule::Kind::character) characters.push_back(place);
    by_name[{rule.kind, rule.choice != nullptr ? rule.choice->id : rule.field->id}].push_back(place);
  }
  std::vector<Places> families;
  const auto add = [&](Places family) {
    if (family.size() > 1 && std::find(families.begin(), families.end(), family) == families.end())
      families.push_back(std::move(family));
  };
  add(std::move(numbers));
  add(std::move(characters));
  for (auto& entry : by_name) add(std::move(entry.second));
  return families;
}

}  // namespace

IndexedTree::IndexedTree(Node tree)
    : root(std::move(tree)), nodes(all_nodes(root)), axes(AxisFinder(root, nodes.size()).axes) {
  for (Place place = 0; place < nodes.size(); ++place) {
    const Node& node = *nodes[place];
    const bool chooses =
        (node.is(Rule::Kind::choice) || node.is(Rule::Kind::text)) && node.rule->parts.size() > 1;
    if (chooses || node.is(Rule::Kind::number) || node.is(Rule::Kind::character)) values.push_back(place);
  }
  families = families_of(nodes, values);
  for (const Axis& axis : axes) cost = std::max(cost, axis.units);
  cost += nodes.size();
}

std::size_t units_of(const Node& anchor) {
  return anchor.is(Rule::Kind::list) ? anchor.parts.size()
                                     : std::max<std::int64_t>(anchor.value.clamped(), 0);
}

}  // namespace judge::input::search
