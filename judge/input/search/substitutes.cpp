#include "input/search/substitutes.hpp"

namespace judge::input::search {
namespace {

using Links = std::vector<std::vector<std::size_t>>;

/// For each unit, the deleted units that may pass to its substitute. Empty if the units form no graph.
Links links_in(Node& scope, std::optional<Id> variable, const std::vector<bool>& gone) {
  Links links;
  const auto link = [&](std::optional<std::size_t> from, std::optional<std::size_t> to) {
    if (!from || !to || *to >= gone.size() || !gone[*to]) return;
    links.resize(gone.size());
    links[*from].push_back(*to);
  };
  const auto unit = [&](const Node& node) { return unit_pointed_at(node, variable, gone.size()); };
  for_each_node(scope, [&](Node& node) {
    if (!node.is(Rule::Kind::list)) return;
    const Nodes ends = endpoints_in(node, variable);
    for (std::size_t i = 0; i < ends.size(); ++i) link(unit(*ends[i]), unit(*ends[i ^ 1]));
    if (node.rule->field == nullptr || !node.rule->field->traits.has(Trait::tree)) return;
    for (std::size_t i = 0; i < node.parts.size(); ++i) link(unit(node.parts[i]), i + 1);
  });
  return links;
}

void substitute_along(const Links& links, std::vector<std::size_t>& substitutes) {
  std::vector<std::size_t> queue;
  for (std::size_t unit = 0; unit < links.size(); ++unit) {
    if (substitutes[unit] != no_substitute) queue.push_back(unit);
  }
  for (std::size_t next = 0; next < queue.size(); ++next) {
    for (const std::size_t unit : links[queue[next]]) {
      if (substitutes[unit] != no_substitute) continue;
      substitutes[unit] = substitutes[queue[next]];
      queue.push_back(unit);
    }
  }
}

void substitute_by_position(const std::vector<bool>& gone, std::vector<std::size_t>& substitutes) {
  for (std::size_t begin = 0, end = 0; begin < gone.size(); begin = end + 1) {
    for (end = begin; end < gone.size() && gone[end];) ++end;
    const std::size_t before = begin > 0 ? begin - 1 : no_substitute;
    for (std::size_t unit = begin; unit < end; ++unit) {
      const bool looks_back = end == gone.size() || (begin > 0 && unit - before <= end - unit);
      if (substitutes[unit] == no_substitute) substitutes[unit] = looks_back ? before : end;
    }
  }
}

}  // namespace

std::optional<std::size_t> unit_pointed_at(const Node& node, std::optional<Id> variable, std::size_t units) {
  if (!variable || node.rule->points_into != variable) return std::nullopt;
  const Integer unit = node.value - node.rule->first_position;
  if (unit < 0 || unit >= units) return std::nullopt;
  return unit.small();
}

Nodes endpoints_in(Node& node, std::optional<Id> variable) {
  if (!variable || node.rule->block == nullptr || !node.rule->block->endpoints) return {};
  Nodes ends = numbers_of(node, *node.rule->block->endpoints);
  if (!ends.empty() && ends[0]->rule->points_into != variable) ends.clear();
  return ends;
}

std::vector<std::size_t> substitutes_of(Node& scope, std::optional<Id> variable,
                                        const std::vector<bool>& gone) {
  std::vector<std::size_t> substitutes(gone.size());
  for (std::size_t unit = 0; unit < gone.size(); ++unit)
    substitutes[unit] = gone[unit] ? no_substitute : unit;
  substitute_along(links_in(scope, variable, gone), substitutes);
  substitute_by_position(gone, substitutes);
  return substitutes;
}

}  // namespace judge::input::search
