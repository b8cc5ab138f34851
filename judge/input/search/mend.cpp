#include "input/search/mend.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace judge::input::search {
namespace {

bool set_value(Node& node, const Integer& value) { return std::exchange(node.value, value) != value; }

struct ValueHash {
  std::size_t operator()(const Integer& value) const { return value.hash(); }
};

bool by_value(const Node* a, const Node* b) { return a->value < b->value; }

}  // namespace

bool mend_permutation(const Nodes& list, const Interval& range) {
  Nodes ranked = list;
  std::stable_sort(ranked.begin(), ranked.end(), by_value);
  bool changed = false;
  for (std::size_t rank = 0; rank < ranked.size(); ++rank)
    changed |= set_value(*ranked[rank], range.low + rank);
  return changed;
}

bool mend_distinct(const Nodes& list, const Interval& range) {
  std::unordered_set<Integer, ValueHash> used(list.size());
  Nodes repeats;
  for (Node* node : list) {
    if (!used.insert(node->value).second) repeats.push_back(node);
  }
  const Integer start = range.nearest(0);
  Integer spare = start;
  for (Node* node : repeats) {
    while (!used.insert(spare).second)
      spare = spare < start ? spare - 1 : spare < range.high ? spare + 1 : start - 1;
    node->value = spare;
  }
  return !repeats.empty();
}

bool mend_order(const Nodes& list, bool descending) {
  std::vector<Integer> values;
  values.reserve(list.size());
  for (const Node* node : list) values.push_back(node->value);
  std::sort(values.begin(), values.end());
  if (descending) std::reverse(values.begin(), values.end());
  bool changed = false;
  for (std::size_t i = 0; i < list.size(); ++i) changed |= set_value(*list[i], values[i]);
  return changed;
}

bool mend_sum(const Nodes& list, const Interval& range, const Interval& sum) {
  Integer total;
  for (const Node* node : list) total += node->value;
  Integer missing = sum.nearest(total) - total;
  const bool changed = missing != 0;
  for (auto node = list.rbegin(); node != list.rend() && missing != 0; ++node) {
    const Integer value = range.nearest((*node)->value + missing);
    missing -= value - std::exchange((*node)->value, value);
  }
  return changed;
}

bool mend_runs(const Nodes& list, std::size_t longest) {
  bool changed = false;
  std::size_t start = 0;  // Of the current run.
  for (std::size_t i = 0; i < list.size(); ++i) {
    Node& node = *list[i];
    if (i - start == longest && node.value == list[start]->value) {
      node.value = start > 0 ? list[start - 1]->value : node.settled() ? node.value + 1 : node.simplest;
      changed = true;
    }
    if (node.value != list[start]->value) start = i;
  }
  return changed;
}

bool mend_once(const Nodes& characters, const std::string& once) {
  bool changed = false;
  std::string missing = once;
  for (Node* node : characters) {
    if (once.find(node->character()) == std::string::npos || std::erase(missing, node->character()) > 0)
      continue;
    const std::size_t plain = node->rule->piece->characters.find_first_not_of(node->rule->once);
    if (plain != std::string::npos) changed |= set_value(*node, plain);
  }
  for (auto node = characters.rbegin(); node != characters.rend() && !missing.empty(); ++node) {
    const std::size_t rank = (*node)->rule->piece->characters.find(missing.back());
    if ((*node)->occurs_once() || rank == std::string::npos) continue;
    changed |= set_value(**node, rank);
    missing.pop_back();
  }
  return changed;
}

}  // namespace judge::input::search
