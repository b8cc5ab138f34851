#include "input/search/random_edits.hpp"

#include <algorithm>
#include <bit>
#include <iterator>
#include <utility>

#include "input/draw/numbers.hpp"
#include "input/model/values.hpp"
#include "input/search/cut.hpp"
#include "input/search/substitutes.hpp"

namespace judge::input::search {
namespace {

/// Every scale of length is as likely, from one thing to all `count`, which is not 0.
Slice random_slice(std::size_t count, Random& random) {
  const std::size_t most = count >> random.below(std::bit_width(count));
  const std::size_t length = random.one_in(2) ? most : 1 + random.below(most);
  const std::size_t begin = random.below(count - length + 1);
  return {begin, begin + length};
}

template <typename Element>
auto iterator_at(std::vector<Element>& list, std::size_t position) {
  return list.begin() + static_cast<std::ptrdiff_t>(position);
}

/// Reverses, rotates, swaps, repeats or copies a stretch.
template <typename Element>
void rearrange(std::vector<Element>& list, Slice slice, Random& random) {
  const auto first = iterator_at(list, slice.begin);
  const auto last = iterator_at(list, slice.end);
  const auto other = iterator_at(list, random.below(list.size() - slice.size() + 1));
  switch (random.below(5)) {
    case 0:
      return std::reverse(first, last);
    case 1:
      std::rotate(first, first + 1, last);
      return;
    case 2:
      return std::iter_swap(first, other);
    case 3:
      for (std::size_t period = 1 + random.below(3), at = slice.begin + period; at < slice.end; ++at)
        list[at] = list[at - period];
      return;
    default:
      const std::vector<Element> copied(first, last);
      std::copy(copied.begin(), copied.end(), other);
  }
}

/// Counts change only with all that they size, and a value that `--set` holds at a bound stays there.
bool may_change(const Node& node, const Syntax& syntax) {
  const Rule& rule = *node.rule;
  return !node.is(Rule::Kind::number) ||
         (!rule.is_shape && syntax.variables[*rule.variable].pin == Pin::none);
}

/// The values of a random family that may change.
Nodes random_family(const IndexedTree& tree, LikelyValues& likely) {
  Nodes family;
  if (tree.families.empty()) return family;
  for (const Place place : likely.random.pick(tree.families)) {
    if (may_change(*tree.nodes[place], likely.syntax)) family.push_back(tree.nodes[place]);
  }
  return family;
}

/// A list with elements. Each rule is as likely, so the rows of a grid do not crowd out the grid.
template <typename Wanted>
Node* random_list(const IndexedTree& tree, Random& random, const Wanted& wanted) {
  std::vector<Nodes> by_rule;
  for (Node* node : tree.nodes) {
    if (!node->is(Rule::Kind::list) || !wanted(*node)) continue;
    const auto same = std::find_if(by_rule.begin(), by_rule.end(),
                                   [&](const Nodes& lists) { return lists[0]->rule == node->rule; });
    (same == by_rule.end() ? by_rule.emplace_back() : *same).push_back(node);
  }
  return by_rule.empty() ? nullptr : random.pick(random.pick(by_rule));
}

/// Whether it is an array of plain numbers or a run of characters, and is not empty.
bool holds_values(const Node& list) {
  if (list.parts.empty()) return false;
  const Node& first = list.parts[0];
  return first.is(Rule::Kind::character) || (first.is(Rule::Kind::number) && !first.rule->is_shape);
}

bool is_sized_by(const Node& list, std::optional<Id> variable) {
  const std::vector<Id>& names = list.rule->sized_by;
  return variable && std::find(names.begin(), names.end(), *variable) != names.end();
}

/// The latest number before the list that decides its length.
Node* count_before(const IndexedTree& tree, const Node& list) {
  Node* count = nullptr;
  for (Node* node : tree.nodes) {
    if (node == &list) break;
    if (node->is(Rule::Kind::number) && is_sized_by(list, node->rule->variable)) count = node;
  }
  return count;
}

/// Hangs `added` new vertices on a tree or a connected graph, in a chain or all on one vertex.
void add_vertices(Node& edges, std::size_t old_count, std::size_t added, Random& random) {
  const bool chain = random.one_in(2);
  std::size_t parent = random.below(old_count);
  for (std::size_t vertex = old_count; vertex < old_count + added; ++vertex) {
    Node edge = random.pick(edges.parts);
    const Nodes ends = numbers_of(edge, *edges.rule->block->endpoints);
    ends[0]->value = parent + ends[0]->rule->first_position;
    ends[1]->value = vertex + ends[1]->rule->first_position;
    edges.parts.push_back(std::move(edge));
    if (chain) parent = vertex;
  }
}

/// Repeats the elements for a slice of the `units`. A list of 2n has two for each, and one of n-1 lacks the
/// first.
void repeat_units(Node& list, Slice slice, std::size_t units, Random& random) {
  const std::size_t length = list.parts.size();
  const std::size_t width = list.rule->scales ? std::max<std::size_t>((length + units / 2) / units, 1) : 1;
  std::vector<Node> copies;
  copies.reserve(slice.size() * width);
  for (std::size_t at = slice.begin * width; at < slice.end * width; ++at)
    copies.push_back(list.parts[at % length]);
  if (const Block* block = list.rule->block; block != nullptr && block->endpoints) {
    // A repeated edge is seldom allowed, so each copy leads to the end of another edge.
    const Nodes ends = numbers_of(list, *block->endpoints);
    for (Node& copy : copies) numbers_of(copy, *block->endpoints)[1]->value = random.pick(ends)->value;
  }
  list.parts.insert(iterator_at(list.parts, std::min(slice.end * width, length)),
                    std::make_move_iterator(copies.begin()), std::make_move_iterator(copies.end()));
}

}  // namespace

void mix_values(const IndexedTree& tree, const Nodes& nodes, Random& random) {
  const Places& family = tree.families.empty() ? tree.values : random.pick(tree.families);
  const std::size_t changes = 1 + random.below(random.one_in(2) ? 2 : family.size());
  for (std::size_t done = 0; done < changes; ++done) {
    Integer& value = nodes[random.pick(family)]->value;
    const Place other = random.pick(family);
    if (random.one_in(5)) {
      value += random.one_in(2) ? 1 : -1;
    } else if (random.one_in(4)) {
      std::swap(value, nodes[other]->value);
    } else {
      value = tree.nodes[other]->value;
    }
  }
}

void set_likely_values(IndexedTree& tree, std::size_t count, LikelyValues& likely) {
  constexpr std::size_t leading_values = 6;
  Random& random = likely.random;
  const bool sets_all = count >= tree.values.size();
  // One by one, several numbers would seldom be at their bounds together.
  const bool at_bounds = sets_all && random.one_in(4);
  for (std::size_t done = 0; done < std::min(count, tree.values.size()); ++done) {
    // The numbers of the first line each matter more than one element of an array.
    const std::size_t among =
        std::min(tree.values.size(), random.one_in(4) ? leading_values : tree.values.size());
    Node& node = *tree.nodes[tree.values[sets_all ? done : random.below(among)]];
    if (!may_change(node, likely.syntax)) continue;
    node.value = at_bounds && node.is(Rule::Kind::number) ? near_bound(random, likely.range_of(node, tree))
                                                          : likely.value_for(node, tree);
  }
}

void change_stretch(IndexedTree& tree, LikelyValues& likely) {
  Random& random = likely.random;
  const Nodes family = random_family(tree, likely);
  if (family.empty()) return;
  std::vector<Integer> values;
  values.reserve(family.size());
  for (const Node* node : family) values.push_back(node->value);
  const Slice slice = random_slice(values.size(), random);
  const auto first = iterator_at(values, slice.begin);
  const auto last = iterator_at(values, slice.end);
  const Integer old = *first;
  const Integer fresh = likely.value_for(*family[slice.begin], tree);
  switch (random.below(8)) {
    case 0:
      std::sort(first, last);
      if (random.one_in(2)) std::reverse(first, last);
      break;
    case 1:
      std::fill(first, last, fresh);
      break;
    case 2:
      std::for_each(first, last, [&](Integer& value) { value += fresh - old; });
      break;
    case 3:
      std::generate(first, last,
                    [next = fresh, step = random.one_in(2) ? 1 : -1]() mutable { return next += step; });
      break;
    case 4:  // Two vertices or two letters trade places.
      for (Integer& value : values) value = value == old ? fresh : value == fresh ? old : value;
      break;
    default:
      rearrange(values, slice, random);
  }
  for (std::size_t at = 0; at < values.size(); ++at) family[at]->value = std::move(values[at]);
}

void move_together(IndexedTree& tree, LikelyValues& likely) {
  Random& random = likely.random;
  const Nodes family = random_family(tree, likely);
  if (family.empty() || !family[0]->is(Rule::Kind::number)) return;
  std::optional<Interval> shifts;
  std::optional<Integer> largest_factor;
  for (const Node* node : family) {
    const Interval range = likely.range_of(*node, tree);
    const Interval own{range.low - node->value, range.high - node->value};
    shifts = intersection(shifts.value_or(own), own);
    if (node->value == 0) continue;
    const Integer factor = (node->value > 0 ? range.high : range.low) / node->value;
    largest_factor = std::min(largest_factor.value_or(factor), factor);
  }
  if (shifts->empty()) return;
  const auto some_of = [&](const Interval& range) {
    return random.one_in(3)   ? (random.one_in(2) ? range.low : range.high)
           : random.one_in(3) ? log_uniform(random, range)
                              : range.nearest(random.within({-7, 7}));
  };
  const bool scales = largest_factor.value_or(0) > 1 && random.one_in(3);
  const Integer by = some_of(scales ? Interval{2, *largest_factor} : *shifts);
  for (Node* node : family) node->value = scales ? node->value * by : node->value + by;
}

void cut_at_random(const Axis& axis, const Nodes& nodes, Random& random) {
  const std::size_t first = random.below(axis.units);
  const std::size_t width = random.one_in(2) ? 1 : 1 + random.below(1 + axis.units / 3);
  const std::size_t another = random.one_in(2) ? first : random.below(axis.units);
  const auto deletes = [=](std::size_t unit) { return unit - first < width || unit == another; };
  apply_cut({.deletes = deletes, .pointers = static_cast<Cut::Pointers>(random.below(3))}, axis, nodes);
}

void grow_at_random(const Axis& axis, const Nodes& nodes, Random& random) {
  Node& anchor = *nodes[axis.anchor];
  const Slice slice = random_slice(axis.units, random);
  if (anchor.is(Rule::Kind::list)) return repeat_units(anchor, slice, axis.units, random);

  const std::optional<Id> variable = anchor.rule->variable;
  anchor.value += slice.size();
  // Last first, so that the rows of a square have grown before they are copied, and no list moves too soon.
  const Nodes parts = all_nodes(*nodes[axis.scope]);
  for (auto part = parts.rbegin(); part != parts.rend(); ++part) {
    Node& list = **part;
    if (!list.is(Rule::Kind::list) || list.parts.empty()) continue;
    if (!endpoints_in(list, variable).empty() && list.rule->block->traits.is_connected()) {
      add_vertices(list, axis.units, slice.size(), random);
      if (is_sized_by(list, variable)) continue;
      const auto count = std::find_if(part, parts.rend(), [&](const Node* node) {
        return node->is(Rule::Kind::number) && is_sized_by(list, node->rule->variable);
      });
      if (count != parts.rend()) (*count)->value += slice.size();
    } else if (is_sized_by(list, variable)) {
      repeat_units(list, slice, axis.units, random);
    }
  }
}

void rearrange_list(IndexedTree& tree, Random& random) {
  if (Node* list = random_list(tree, random, [](const Node& each) { return each.parts.size() > 1; }))
    rearrange(list->parts, random_slice(list->parts.size(), random), random);
}

void write_word(IndexedTree& tree, LikelyValues& likely, bool may_resize) {
  Random& random = likely.random;
  Node* text = random_list(tree, random, [](const Node& each) { return each.rule->piece != nullptr; });
  if (text == nullptr) return;
  const Piece& piece = *text->rule->piece;
  const std::string word = likely.word_for(piece);
  if (word.empty()) return;
  std::vector<Node> letters;
  letters.reserve(word.size());
  for (const char letter : word) letters.push_back({&text->rule->parts[0], piece.characters.find(letter)});

  std::vector<Node>& parts = text->parts;
  const std::size_t length = parts.size();
  Node* count = count_before(tree, *text);
  const bool resizes =
      may_resize && (count != nullptr || text->rule->is_shape) && (word.size() > length || random.one_in(2));
  const std::size_t replaced = !resizes ? std::min(word.size(), length) : random.one_in(2) ? length : 0;
  if (!resizes) letters.resize(replaced);
  const std::size_t room = length - replaced;
  const std::size_t begin = random.one_in(2) ? random.below(room + 1) : room * random.below(2);
  parts.erase(iterator_at(parts, begin), iterator_at(parts, begin + replaced));
  parts.insert(iterator_at(parts, begin), letters.begin(), letters.end());
  if (count != nullptr) count->value += Integer(parts.size()) - length;
}

bool copy_across(IndexedTree& tree, Random& random, bool may_resize) {
  Node* list = random_list(tree, random, holds_values);
  const auto another = [&] {
    return random_list(tree, random, [&](const Node& each) {
      return &each != list && holds_values(each) && each.parts[0].is(list->parts[0].rule->kind);
    });
  };
  const Node* source = list == nullptr ? nullptr : another();
  if (source == nullptr) return false;

  Node* count = count_before(tree, *list);
  const bool resizes =
      may_resize && random.one_in(2) &&
      (count != nullptr ? !is_sized_by(*source, count->rule->variable) : list->rule->is_shape);
  std::vector<Node> copies;
  const auto append = [&](const Node& from, Slice slice) {
    for (std::size_t at = slice.begin; at < slice.end; ++at) {
      Node& copy = copies.emplace_back(list->parts[0]);
      const Node& value = from.parts[at];
      if (!copy.is(Rule::Kind::character)) {
        copy.value = value.value;
      } else if (value.value >= 0 && value.value < value.rule->piece->characters.size()) {
        const std::string& members = copy.rule->piece->characters;
        copy.value = std::min(members.find(value.character()), members.size() - 1);
      }
    }
  };
  // Whole lists, or their beginnings, or their ends, or any pieces.
  const std::uint64_t kind = random.below(6);
  for (; copies.empty() || (resizes ? !random.one_in(kind < 3 ? 2 : 4) : copies.size() < list->parts.size());
       source = another()) {
    const Slice whole{0, source->parts.size()};
    const Slice piece = kind < 3 || random.one_in(3) ? whole : random_slice(whole.end, random);
    append(*source, {kind == 3 ? 0 : piece.begin, kind == 4 ? whole.end : piece.end});
  }
  if (!resizes) copies.resize(list->parts.size());
  if (kind < 2) random.shuffle(copies);
  if (count != nullptr) count->value += Integer(copies.size()) - list->parts.size();
  list->parts = std::move(copies);
  return true;
}

void splice(IndexedTree& tree, const IndexedTree& other, Random& random) {
  Node* list = random_list(tree, random, [](const Node& each) { return !each.parts.empty(); });
  const Node* source = list == nullptr ? nullptr : random_list(other, random, [&](const Node& each) {
    return each.rule == list->rule && !each.parts.empty();
  });
  if (source == nullptr) {
    // Without lists, the two share their values out.
    for (std::size_t at = 0; at < std::min(tree.values.size(), other.values.size()); ++at) {
      Node& node = *tree.nodes[tree.values[at]];
      const Node& theirs = *other.nodes[other.values[at]];
      if (node.rule == theirs.rule && !node.rule->is_shape && random.one_in(2)) node.value = theirs.value;
    }
    return;
  }
  const Slice taken = random_slice(source->parts.size(), random);
  const std::size_t begin = random.below(list->parts.size());
  Node* count = count_before(tree, *list);
  if (const std::size_t end = begin + taken.size(); end > list->parts.size()) {
    if (count != nullptr) count->value += end - list->parts.size();
    list->parts.resize(end);
  }
  for (std::size_t at = 0; at < taken.size(); ++at) list->parts[begin + at] = source->parts[taken.begin + at];
}

}  // namespace judge::input::search
