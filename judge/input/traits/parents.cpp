#include "input/traits/parents.hpp"

#include <fmt/format.h>

#include <deque>
#include <numeric>

#include "input/draw/trees.hpp"
#include "input/solve/list_guards.hpp"
#include "input/traits/graph.hpp"
#include "input/traits/trait.hpp"

namespace judge::input {
namespace {

/// Joins vertices for as long as they form a forest.
class Forest {
 public:
  explicit Forest(Interval all) : vertices(std::move(all)) { sets_.grow(vertices.count().small()); }

  /// False if `other` is no vertex, or the edge would close a cycle.
  bool join(std::size_t position, const Integer& other) {
    return vertices.contains(other) && sets_.join(position, (other - vertices.low).small());
  }

  Interval vertices;

 private:
  DisjointSets sets_;
};

Interval range_of(const TraitUse& use) {
  Domain domain;
  domain.evaluate(use.field, use.values);
  return domain.empty() ? Interval{} : domain.span();
}

/// The vertices are the highest values of the range, and a lower one stands for none.
Forest forest_at_top(const TraitUse& use, std::size_t count) {
  const Integer high = range_of(use).high;
  return Forest({high - count + 1, high});
}

std::vector<Vertex> labels_for(Random& random, std::size_t count, bool keep_root) {
  std::vector<Vertex> labels = draw_labels(random, count, keep_root);
  if (random.one_in(4)) std::iota(labels.begin(), labels.end(), 0);
  return labels;
}

// `tree`, with one parent on each line: the lowest vertex is the root, and has no line.

Forest forest_below_root(const TraitUse& use, std::size_t lines) {
  const Integer root = range_of(use).low;
  return Forest({root, root + lines});
}

std::optional<std::string> parent_lines_fault(const TraitUse& use, const std::vector<Integer>& parents) {
  Forest forest = forest_below_root(use, parents.size());
  for (std::size_t at = 0; at < parents.size(); ++at) {
    if (forest.join(at + 1, parents[at])) continue;
    return fmt::format("gives vertex {} the parent {}, expected a tree on {}",
                       to_string(forest.vertices.low + at + 1), to_string(parents[at]),
                       to_string(forest.vertices));
  }
  return std::nullopt;
}

void fit_parent_lines(const TraitList& drawn, Random& random) {
  const std::size_t count = drawn.list.size() + 1;
  const std::vector<Vertex> parents = draw_tree(random, drawn.tree, count);
  const Interval range = drawn.domain.span();
  std::vector<Vertex> labels = labels_for(random, count, true);
  if (range.count() < count || drawn.traits.is_ordered()) std::iota(labels.begin(), labels.end(), 0);
  for (std::size_t vertex = 1; vertex < count; ++vertex)
    drawn.list[labels[vertex] - 1] = range.nearest(range.low + labels[parents[vertex]]);
}

void repair_parent_lines(const TraitList& edited) {
  Forest forest = forest_below_root(edited, edited.list.size());
  for (std::size_t at = 0; at < edited.list.size(); ++at) {
    if (!forest.join(at + 1, edited.list[at])) forest.join(at + 1, edited.list[at] = forest.vertices.low);
  }
}

// `rooted`: every vertex has a parent, and that of the root is no vertex, or else the root itself.

bool marks_root(const Interval& range, const Forest& forest, std::size_t position, const Integer& parent) {
  return range.low < forest.vertices.low ? parent < forest.vertices.low
                                         : parent == forest.vertices.low + position;
}

Integer root_mark(const Interval& range, const Forest& forest, std::size_t position) {
  return range.low < forest.vertices.low ? range.low : forest.vertices.low + position;
}

std::optional<std::string> rooted_fault(const TraitUse& use, const std::vector<Integer>& parents) {
  const Interval range = range_of(use);
  Forest forest = forest_at_top(use, parents.size());
  std::size_t roots = 0;
  for (std::size_t at = 0; at < parents.size(); ++at) {
    if (marks_root(range, forest, at, parents[at])) {
      ++roots;
    } else if (!forest.join(at, parents[at])) {
      return fmt::format("closes a cycle at vertex {}, expected a tree", to_string(forest.vertices.low + at));
    }
  }
  return roots == 1 ? std::nullopt : std::optional(fmt::format("has {} roots, expected one", roots));
}

void fit_rooted(const TraitList& drawn, Random& random) {
  const std::size_t count = drawn.list.size();
  const Forest forest = forest_at_top(drawn, count);
  const std::vector<Vertex> parents = draw_tree(random, drawn.tree, count);
  const bool keep_root = random.one_in(2);
  const std::vector<Vertex> labels = labels_for(random, count, keep_root);
  for (std::size_t vertex = 1; vertex < count; ++vertex)
    drawn.list[labels[vertex]] = forest.vertices.low + labels[parents[vertex]];
  drawn.list[labels[0]] = root_mark(range_of(drawn), forest, labels[0]);
}

/// The first vertex that is left without a parent is the root, and the parent of the others.
void repair_rooted(const TraitList& edited) {
  Forest forest = forest_at_top(edited, edited.list.size());
  std::optional<Integer> root;
  for (std::size_t at = 0; at < edited.list.size(); ++at) {
    Integer& parent = edited.list[at];
    if (forest.join(at, parent)) continue;
    if (root) {
      forest.join(at, parent = *root);
    } else {
      root = forest.vertices.low + at;
      if (parent >= forest.vertices.low) parent = root_mark(range_of(edited), forest, at);
    }
  }
}

// `binary tree`: every vertex has two children, each of which may be no vertex.

std::optional<std::string> children_fault(const TraitUse& use, const std::vector<Integer>& children) {
  Forest forest = forest_at_top(use, children.size() / 2);
  std::vector<bool> has_parent(children.size() / 2);
  std::size_t roots = has_parent.size();
  for (std::size_t at = 0; at < children.size(); ++at) {
    if (children[at] < forest.vertices.low) continue;
    const std::size_t child = (children[at] - forest.vertices.low).small();
    if (has_parent[child] || !forest.join(at / 2, children[at])) {
      return fmt::format("give vertex {} {}, expected a binary tree", to_string(children[at]),
                         has_parent[child] ? "a second parent" : "a parent below it");
    }
    has_parent[child] = true;
    --roots;
  }
  return roots == 1 ? std::nullopt
                    : std::optional(fmt::format("leave {} roots, expected a binary tree", roots));
}

void fit_children(const TraitList& drawn, Random& random) {
  const std::size_t count = drawn.list.size() / 2;
  const Integer first = forest_at_top(drawn, count).vertices.low;
  const bool keep_root = !random.one_in(4);
  const std::vector<Vertex> labels = labels_for(random, count, keep_root);
  const std::size_t sides = 1 + random.below(2);
  std::fill(drawn.list.begin(), drawn.list.end(), drawn.domain.span().low);
  std::deque<std::size_t> vacant;  // Places in the list, the shallowest first.
  for (const std::size_t label : labels) {
    if (!vacant.empty()) {
      std::size_t taken = random.below(vacant.size());
      if (drawn.tree == TreeMode::binary || drawn.tree == TreeMode::star) taken = 0;
      if (drawn.tree == TreeMode::path) taken = vacant.size() - 1 - random.below(sides);
      if (drawn.tree == TreeMode::caterpillar)
        taken = vacant.size() - 1 - random.below(std::min<std::size_t>(vacant.size(), 4));
      std::swap(vacant[taken], taken == 0 ? vacant.front() : vacant.back());
      drawn.list[taken == 0 ? vacant.front() : vacant.back()] = first + label;
      taken == 0 ? vacant.pop_front() : vacant.pop_back();
    }
    vacant.insert(vacant.end(), {2 * label, 2 * label + 1});
  }
}

/// Drops each child that cannot be one, then hangs every tree but the first on a vacant place in another.
void repair_children(const TraitList& edited) {
  std::vector<Integer>& children = edited.list;
  Forest forest = forest_at_top(edited, children.size() / 2);
  const Integer first = forest.vertices.low;
  std::vector<bool> has_parent(children.size() / 2);
  for (std::size_t at = 0; at < children.size(); ++at) {
    if (children[at] < first) continue;
    const std::size_t child = (children[at] - first).small();
    if (!has_parent[child] && forest.join(at / 2, children[at])) {
      has_parent[child] = true;
    } else {
      children[at] = edited.domain.span().low;
    }
  }
  if (edited.domain.span().low >= first) return;
  std::vector<std::size_t> places;  // Of the trees so far, which are one by now.
  for (std::size_t root = 0, next = 0; root < has_parent.size(); ++root) {
    if (has_parent[root]) continue;
    if (places.empty()) {
      places = {2 * root, 2 * root + 1};
      continue;
    }
    for (bool hung = false; !hung; ++next) {
      Integer& child = children[places[next]];
      hung = child < first;
      if (hung) child = first + root;
      const std::size_t vertex = (child - first).small();
      places.insert(places.end(), {2 * vertex, 2 * vertex + 1});
    }
  }
}

void guard_rooted(ListGuards& list, const WrittenTrait& trait) {
  list.need(trait, all_of({at_most(constant(1), list.most), at_most(list.fewest, list.capacity)}),
            "at least one vertex, and a value in the range for each");
}

}  // namespace

void take_as_parent_on_each_line(Traits& traits) {
  static const TraitKind kind{.words = "tree",
                              .stands_on = on::integers,
                              .check = make_check<WholeListCheck<parent_lines_fault>>,
                              .fit = fit_parent_lines,
                              .repair = repair_parent_lines,
                              .python = "not {list} or parent_tree({list}, ends({options})[0])"};
  for (WrittenTrait& trait : traits.written) {
    if (trait.id == Trait::tree) trait = {&kind, kind.id, trait.span};
  }
  traits.present.reset(static_cast<std::size_t>(Trait::tree)).set(static_cast<std::size_t>(kind.id));
}

extern const TraitKind rooted_trait{.words = "rooted",
                                    .stands_on = on::integers,
                                    .check = make_check<WholeListCheck<rooted_fault>>,
                                    .fit = fit_rooted,
                                    .repair = repair_rooted,
                                    .guard = guard_rooted,
                                    .python = "rooted({list}, *ends({options}))"};
extern const TraitKind binary_tree_trait{.words = "binary tree",
                                         .stands_on = on::pairs,
                                         .check = make_check<WholeListCheck<children_fault>>,
                                         .fit = fit_children,
                                         .repair = repair_children,
                                         .guard = guard_rooted,
                                         .python = "binary_tree({list}, ends({options})[1])"};

}  // namespace judge::input
