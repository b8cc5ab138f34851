#include "input/search/prefix.hpp"

#include <algorithm>

#include "input/model/evaluate.hpp"

namespace judge::input::search {
namespace {

/// Whether the last element ends a run longer than the trait allows.
template <typename List>
bool overruns(const List& list, const Traits& traits, const Values& values) {
  if (!traits.has(Trait::runs) || list.empty()) return false;
  const auto other =
      std::find_if(list.rbegin(), list.rend(), [&](const auto& item) { return item != list.back(); });
  return other - list.rbegin() > evaluate(traits.runs, values);
}

template <typename Members>
Integer sum_of_members(const Members& members) {
  Integer sum;
  for (const auto& member : members) sum += member.first;
  return sum;
}

bool has_path(const std::vector<std::pair<Integer, Integer>>& edges, const Integer& from, const Integer& to,
              bool directed) {
  std::vector<Integer> reached = {from};
  const auto has = [&](const Integer& vertex) {
    return std::find(reached.begin(), reached.end(), vertex) != reached.end();
  };
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (const auto& edge : edges) {
      if (edge.first == reached[next] && !has(edge.second)) reached.push_back(edge.second);
      if (!directed && edge.second == reached[next] && !has(edge.first)) reached.push_back(edge.first);
    }
  }
  return has(to);
}

}  // namespace

Prefix::Prefix(const Syntax& syntax) : syntax_(syntax), members_(syntax.fields.size()) {}

void Prefix::enter(const Node& node) {
  const Rule& rule = *node.rule;
  for (const Field* field : rule.lists) members_[field->id].clear();
  if (node.is(Rule::Kind::list) && rule.piece == nullptr &&
      (rule.block != nullptr || rule.field->traits.has(Trait::tree)))
    edges_.clear();
  if (rule.traits() != nullptr && rule.traits()->has(Trait::once))
    open_once_.push_back({&rule.traits()->once, ""});
}

bool Prefix::add(const Node& node, const Values& values, const std::string& spelling) {
  const Rule& rule = *node.rule;
  if (node.is(Rule::Kind::character) || node.is(Rule::Kind::word))
    return add_characters(node, values, spelling);
  if (rule.traits() != nullptr && rule.traits()->has(Trait::once)) {
    const Once closed = std::move(open_once_.back());
    open_once_.pop_back();
    if (closed.wanted->find_first_not_of(closed.seen) != std::string::npos) return false;
  }
  if (node.is(Rule::Kind::text)) return add_member(*rule.field, {0, spelling}, values);
  if (node.is(Rule::Kind::number)) {
    const Field& field = *rule.field;
    const bool ends_edge = field.block && syntax_.blocks[*field.block].endpoints == field.id &&
                           rule.variable == field.variables[1];
    return add_member(field, {node.value, ""}, values) &&
           (!(ends_edge || field.traits.has(Trait::tree)) || add_edge(field, values));
  }
  return std::all_of(rule.lists.begin(), rule.lists.end(),
                     [&](const Field* field) { return is_finished_list(*field, values); });
}

bool Prefix::add_member(const Field& field, Member member, const Values& values) {
  if (!field.has_list_traits) return true;
  const Traits& traits = field.traits;
  std::vector<Member>& members = members_[field.id];
  if (traits.bars_ties() && std::find(members.begin(), members.end(), member) != members.end()) return false;
  if (!members.empty() && traits.has(Trait::sorted) && member < members.back()) return false;
  if (!members.empty() && traits.has(Trait::descending) && member > members.back()) return false;
  members.push_back(std::move(member));
  if (field.is_text) return true;
  const bool sum_only_grows = traits.has(Trait::sum) && syntax_.variables[field.variables[0]].bounds.low >= 0;
  if (sum_only_grows && sum_of_members(members) > evaluate(traits.sum, values, field.scale).high)
    return false;
  return !overruns(members, traits, values);
}

bool Prefix::is_finished_list(const Field& field, const Values& values) const {
  const Traits& traits = field.traits;
  const std::vector<Member>& members = members_[field.id];
  if (traits.has(Trait::sum) && !evaluate(traits.sum, values, field.scale).contains(sum_of_members(members)))
    return false;
  if (members.empty()) return true;
  const auto [least, most] = std::minmax_element(members.begin(), members.end());
  if (traits.has(Trait::unique_min) && std::count(members.begin(), members.end(), *least) > 1) return false;
  return !traits.has(Trait::unique_max) || std::count(members.begin(), members.end(), *most) == 1;
}

bool Prefix::add_edge(const Field& endpoints, const Values& values) {
  const bool is_parent = endpoints.traits.has(Trait::tree);
  const Traits& traits = is_parent ? endpoints.traits : syntax_.blocks[*endpoints.block].traits;
  const Integer lowest = evaluate(endpoints.options[0].numbers, values).low;
  const Integer from = values.columns[endpoints.variables[0]].numbers.back();
  const Integer to =
      is_parent ? lowest + edges_.size() + 1 : values.columns[endpoints.variables[1]].numbers.back();
  const auto has_edge = [&](const Edge& edge) {
    return std::find(edges_.begin(), edges_.end(), edge) != edges_.end();
  };

  if (traits.has(Trait::tree) && has_path(edges_, to, from, false)) return false;
  if (traits.has(Trait::dag) && has_path(edges_, to, from, true)) return false;
  if (traits.has(Trait::simple) &&
      (from == to || has_edge({from, to}) || (!traits.is_directed() && has_edge({to, from}))))
    return false;
  if (traits.has(Trait::tree) && traits.is_directed() && !traits.has(Trait::dag)) {
    const auto enters = [&](const Edge& edge) { return edge.second == to; };
    if (to == lowest || std::any_of(edges_.begin(), edges_.end(), enters)) return false;
  }
  edges_.emplace_back(from, to);
  return true;
}

bool Prefix::add_characters(const Node& node, const Values& values, const std::string& spelling) {
  const std::string added =
      node.is(Rule::Kind::word) ? node.rule->piece->characters : std::string(1, node.character());
  for (Once& once : open_once_) {
    for (const char character : added) {
      if (once.wanted->find(character) == std::string::npos) continue;
      if (once.seen.find(character) != std::string::npos) return false;
      once.seen += character;
    }
  }
  return !overruns(spelling, node.rule->field->traits, values);
}

}  // namespace judge::input::search
