#include "input/search/prefix.hpp"

#include <algorithm>

#include "input/model/evaluate.hpp"
#include "input/traits/admit.hpp"

namespace judge::input::search {

Prefix::Prefix(const Syntax& syntax) : syntax_(syntax) {
  for (const Field& field : syntax.fields) {
    lists_.emplace_back(field);
    characters_.emplace_back(field, true);
  }
}

void Prefix::enter(const Node& node, const Values& values) {
  const Rule& rule = *node.rule;
  for (const Field* field : rule.lists) lists_[field->id].start(values);
  if (node.is(Rule::Kind::text)) characters_[rule.field->id].start(values);
  if (node.is(Rule::Kind::list) && rule.piece == nullptr &&
      (rule.block != nullptr || rule.field->traits.has(Trait::tree)))
    edges_.clear();
  if (rule.traits() != nullptr && rule.traits()->has(Trait::once))
    open_once_.push_back({rule.traits()->once});
}

bool Prefix::add(const Node& node, const Values& values, const std::string& spelling) {
  const Rule& rule = *node.rule;
  if (node.is(Rule::Kind::character) || node.is(Rule::Kind::word)) {
    const std::string added =
        node.is(Rule::Kind::word) ? rule.piece->characters : std::string(1, node.character());
    return std::none_of(open_once_.begin(), open_once_.end(),
                        [&](OnceCheck& once) { return once.add(added).has_value(); }) &&
           std::none_of(added.begin(), added.end(),
                        [&](char code) { return characters_[rule.field->id].add({code}).has_value(); });
  }
  if (rule.traits() != nullptr && rule.traits()->has(Trait::once)) {
    if (open_once_.back().missing()) return false;
    open_once_.pop_back();
  }
  if (node.is(Rule::Kind::text))
    return !characters_[rule.field->id].finish() && !lacked_trait(*rule.field, values, {0, spelling}) &&
           add_element(*rule.field, {0, spelling});
  if (node.is(Rule::Kind::number)) {
    const Field& field = *rule.field;
    const bool ends_edge = field.block && syntax_.blocks[*field.block].endpoints == field.id &&
                           (field.extents.empty() ? rule.variable == field.variables[1]
                                                  : values.columns[*rule.variable].size() % 2 == 0);
    return add_element(field, {node.value}) &&
           (!(ends_edge || field.traits.has(Trait::tree)) || add_edge(field, values));
  }
  return std::none_of(rule.lists.begin(), rule.lists.end(),
                      [&](const Field* field) { return lists_[field->id].finish().has_value(); });
}

bool Prefix::add_element(const Field& field, Element element) {
  ListCheck& list = lists_[field.id];
  return !list.add(std::move(element)) &&
         !(syntax_.variables[field.variables[0]].bounds.low >= 0 && list.is_hopeless());
}

bool Prefix::add_edge(const Field& endpoints, const Values& values) {
  const bool is_parent = endpoints.traits.has(Trait::tree);
  const Traits& traits = is_parent ? endpoints.traits : syntax_.blocks[*endpoints.block].traits;
  const Integer lowest = evaluate(endpoints.options[0].numbers, values).low;
  const Integer from =
      is_parent ? values.columns[endpoints.variables[0]].numbers.back() : values.of_pair(endpoints, 0);
  const Integer to = is_parent ? lowest + edges_.size() + 1 : values.of_pair(endpoints, 1);
  if (!may_add_edge(edges_, traits, lowest, from, to)) return false;
  edges_.emplace_back(from, to);
  return true;
}

}  // namespace judge::input::search
