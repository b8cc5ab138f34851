#include "input/search/cut.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "input/search/substitutes.hpp"

namespace judge::input::search {
namespace {

/// Passes on to `substitute` what must not be lost with `deleted`, and with `merges` all that can be added.
void carry_over(const Node& deleted, Node& substitute, bool merges) {
  if (deleted.rule != substitute.rule) return;
  if (substitute.is(Rule::Kind::character)) {
    const bool overlays = deleted.occurs_once() || (merges && deleted.value > substitute.value);
    if (overlays && !substitute.occurs_once()) substitute.value = deleted.value;
  } else if (substitute.is(Rule::Kind::number) && merges && !substitute.rule->is_shape &&
             !substitute.rule->points_into) {
    substitute.value += deleted.value;
  }
  for (std::size_t i = 0; i < std::min(deleted.parts.size(), substitute.parts.size()); ++i) {
    carry_over(deleted.parts[i], substitute.parts[i], merges);
  }
}

std::size_t erase_marked(Node& list, const std::vector<bool>& marked) {
  std::vector<Node> kept;
  for (std::size_t i = 0; i < list.parts.size(); ++i) {
    if (!marked[i]) kept.push_back(std::move(list.parts[i]));
  }
  return std::exchange(list.parts, std::move(kept)).size() - list.parts.size();
}

class Cutter {
 public:
  Cutter(const Cut& cut, Node& anchor, Node& scope)
      : cut_(cut), anchor_(anchor), variable_(anchor.rule->variable) {
    for (std::size_t unit = 0; unit < units_of(anchor); ++unit) {
      gone_.push_back(cut.deletes(unit));
      renumbered_.push_back(survivors_);
      survivors_ += gone_.back() ? 0 : 1;
    }
    substitutes_ = substitutes_of(scope, variable_, gone_);
    for (std::size_t unit = 0; unit < gone_.size() && cut.substitute; ++unit) {
      if (gone_[unit]) substitutes_[unit] = *cut.substitute;
    }
    if (anchor.is(Rule::Kind::number)) anchor.value = survivors_;
  }

  /// Returns whether the node pointed at a deleted unit, and no list has dealt with that.
  bool visit(Node& node) {
    if (node.is(Rule::Kind::number)) return visit_number(node);
    if (node.is(Rule::Kind::list) && !node.rule->is_pair) {
      visit_list(node);
      return false;
    }
    bool dangles = false;
    for (Node& part : node.parts) dangles |= visit(part);
    return dangles;
  }

 private:
  bool visit_number(Node& node) {
    if (node.rule->is_shape) counters_[*node.rule->variable] = &node;
    const std::optional<std::size_t> unit = unit_pointed_at(node, variable_, gone_.size());
    // A permutation loses the elements at the deleted positions, and is ranked anew.
    if (!unit || cut_.pointers == Cut::Pointers::stay || node.rule->field->traits.has(Trait::permutation))
      return false;
    if (substitutes_[*unit] != no_substitute)
      node.value = renumbered_[substitutes_[*unit]] + node.rule->first_position;
    return gone_[*unit];
  }

  void visit_list(Node& list) {
    const std::vector<Id>& sized_by = list.rule->sized_by;
    const bool on_axis =
        &list == &anchor_ || (variable_ && std::count(sized_by.begin(), sized_by.end(), *variable_) > 0);
    std::vector<bool> dangling;
    for (Node& part : list.parts) dangling.push_back(visit(part));
    const Nodes ends = endpoints_in(list, variable_);
    if (on_axis && ends.empty()) return erase_units(list);
    if (cut_.pointers != Cut::Pointers::drop) dangling = collapsed_edges(list, ends, dangling);
    const std::size_t erased = erase_marked(list, dangling);
    if (!on_axis && !sized_by.empty() && counters_.contains(sized_by[0]))
      counters_[sized_by[0]]->value -= erased;
  }

  /// Of the edges that `moved`, those that are now loops, or repeats in a graph that allows none.
  static std::vector<bool> collapsed_edges(const Node& list, const Nodes& ends,
                                           const std::vector<bool>& moved) {
    std::vector<bool> collapsed(list.parts.size());
    std::set<std::pair<Integer, Integer>> seen;
    for (std::size_t edge = 0; 2 * edge < ends.size(); ++edge) {
      const Traits& traits = list.rule->block->traits;
      std::pair pair(ends[2 * edge]->value, ends[2 * edge + 1]->value);
      if (!traits.is_directed() && pair.first > pair.second) std::swap(pair.first, pair.second);
      collapsed[edge] = (moved[edge] && pair.first == pair.second) ||
                        (traits.has(Trait::simple) && !seen.insert(pair).second);
    }
    return collapsed;
  }

  /// A list of 2n has two elements for each unit, and a list of n-1 has none for the first.
  void erase_units(Node& list) const {
    const auto length = std::ssize(list.parts);
    const auto units = std::ssize(gone_);
    const auto width = list.rule->scales ? std::max<std::ptrdiff_t>((length + units / 2) / units, 1) : 1;
    const auto offset = units * width - length;
    auto due = (units - static_cast<std::ptrdiff_t>(survivors_)) * width;
    std::vector<bool> marked(length);
    for (auto i = std::max<std::ptrdiff_t>(-offset, 0); i < length; ++i) {
      const std::size_t unit = (i + offset) / width;
      if (!gone_[unit]) continue;
      marked[i] = true;
      --due;
      if (substitutes_[unit] == no_substitute) continue;
      const auto substitute =
          i + (static_cast<std::ptrdiff_t>(substitutes_[unit]) - static_cast<std::ptrdiff_t>(unit)) * width;
      if (substitute >= 0) carry_over(list.parts[i], list.parts[substitute], cut_.merges);
    }
    for (std::ptrdiff_t i = 0; i < length && due > 0; ++i) {
      due -= marked[i] ? 0 : 1;
      marked[i] = true;
    }
    erase_marked(list, marked);
  }

  const Cut& cut_;
  const Node& anchor_;
  std::optional<Id> variable_;
  std::vector<bool> gone_;  ///< By unit, like the next two.
  std::vector<std::size_t> renumbered_;
  std::vector<std::size_t> substitutes_;
  std::size_t survivors_ = 0;
  std::map<Id, Node*> counters_;  ///< The latest value of each shape number.
};

}  // namespace

void apply_cut(const Cut& cut, const Axis& axis, const Nodes& nodes) {
  Node& anchor = *nodes[axis.anchor];
  Node& scope = *nodes[axis.scope];
  if (units_of(anchor) > 0) Cutter(cut, anchor, scope).visit(scope);
}

}  // namespace judge::input::search
