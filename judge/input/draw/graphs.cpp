#include "input/draw/graphs.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "input/draw/trees.hpp"
#include "input/model/evaluate.hpp"
#include "input/model/limits.hpp"

namespace judge::input {
namespace {

struct GraphRules {
  bool connected = false;
  bool loops = false;
  bool repeats = false;
  bool two_way = false;  ///< `u v` and `v u` are different edges, and may both be there.

  GraphRules(const Traits& block, const Traits& endpoints)
      : connected(block.is_connected()),
        loops(!block.has(Trait::simple) && !block.has(Trait::dag) && !endpoints.bars_ties()),
        repeats(!block.has(Trait::simple)),
        two_way(block.is_directed() && !block.has(Trait::dag) && !endpoints.has(Trait::sorted)) {}

  Integer pairs_among(const Integer& vertices) const { return vertices * (vertices - 1) / (two_way ? 1 : 2); }
};

using Link = std::pair<Vertex, Vertex>;

/// Draws the shape of a graph on the vertices from 0, before they get their labels.
class GraphShape {
 public:
  GraphShape(Drawing& drawing, const Modes& modes, GraphRules rules, Vertex vertices, std::size_t count)
      : random_(drawing.random),
        seen_(drawing.seen),
        modes_(modes),
        rules_(rules),
        vertices_(vertices),
        count_(count) {}

  std::vector<Link> draw() {
    seen_.clear();
    links_.reserve(count_);
    const GraphMode mode = modes_.graph;
    const bool only_tree = rules_.connected && count_ + 1 == vertices_;
    if (!only_tree && (mode == GraphMode::cycle || mode == GraphMode::bipartite)) {
      add_tree(TreeMode::path);
      if (mode == GraphMode::cycle) offer(vertices_ - 1, 0);
    } else if (!only_tree && mode == GraphMode::clique_with_tail) {
      add_clique_with_tail();
    } else if (rules_.connected || mode == GraphMode::tree_plus) {
      add_tree(modes_.tree);
    }
    for (std::size_t tries = 0; links_.size() < count_ && tries < 2 * count_ + 8; ++tries) offer_by_mode();
    if (!rules_.repeats && rules_.pairs_among(vertices_) < 4 * count_) add_from_all_pairs();
    while (links_.size() < count_) offer_any();
    return std::move(links_);
  }

 private:
  void offer(Vertex from, Vertex to) {
    if (links_.size() == count_ || (from == to && !rules_.loops)) return;
    const bool swapped = !rules_.two_way && from > to;
    if (rules_.repeats || seen_.insert(swapped ? to : from, swapped ? from : to))
      links_.emplace_back(from, to);
  }

  void offer_any() {
    const Vertex from = random_.below(vertices_);
    offer(from, random_.below(vertices_));
  }

  void add_tree(TreeMode mode) {
    const std::vector<Vertex> parents = draw_tree(random_, mode, vertices_);
    for (Vertex vertex = 1; vertex < vertices_; ++vertex) offer(parents[vertex], vertex);
  }

  void add_clique_with_tail() {
    for (Vertex vertex = 1; vertex < vertices_ && (rules_.connected || 2 * vertex <= count_); ++vertex)
      offer(vertex - 1, vertex);
    for (Vertex to = 2; to < vertices_ && links_.size() < count_; ++to) {
      for (Vertex from = 0; from + 1 < to; ++from) offer(from, to);
    }
  }

  void offer_by_mode() {
    const Vertex from = random_.below(vertices_);
    Vertex to = random_.below(vertices_);
    const Vertex components = 2 + modes_.seed % 3;
    if (modes_.graph == GraphMode::bipartite && from % 2 == to % 2) to ^= 1;
    if (modes_.graph == GraphMode::components) to = to - to % components + from % components;
    if (modes_.graph == GraphMode::repeats && random_.one_in(3)) to = from;
    if (modes_.graph == GraphMode::repeats && !links_.empty() && random_.one_in(2)) {
      const Link earlier = random_.pick(links_);
      return random_.one_in(2) ? offer(earlier.first, earlier.second) : offer(earlier.second, earlier.first);
    }
    if (to < vertices_) offer(from, to);
  }

  /// In a dense graph, random pairs would mostly be taken already.
  void add_from_all_pairs() {
    if (links_.size() == count_) return;
    std::vector<Link> pairs;
    for (Vertex from = 0; from < vertices_; ++from) {
      for (Vertex to = rules_.two_way ? 0 : from + 1; to < vertices_; ++to) pairs.emplace_back(from, to);
    }
    random_.shuffle(pairs);
    for (const Link& pair : pairs) offer(pair.first, pair.second);
  }

  Random& random_;
  KeySet& seen_;
  const Modes& modes_;
  GraphRules rules_;
  Vertex vertices_;
  std::size_t count_;
  std::vector<Link> links_;
};

/// Turns each edge the way that the traits demand, or at random.
void orient(Random& random, const Block& block, const Modes& modes, Vertex vertices,
            std::vector<Link>& links) {
  const Traits& traits = block.traits;
  if (traits.has(Trait::tree) && traits.has(Trait::directed)) return;
  const bool keep_direction =
      !modes.shuffle_graph || traits.has(Trait::reachable) || (traits.is_directed() && modes.seed % 2 == 0);
  if (traits.has(Trait::dag)) {
    std::vector<Vertex> order = draw_labels(random, vertices, false);
    if (keep_direction) std::iota(order.begin(), order.end(), 0);
    for (Link& link : links) {
      if (order[link.first] > order[link.second]) std::swap(link.first, link.second);
    }
  } else if (!keep_direction &&
             (!traits.is_directed() || (traits.is_connected() && links.size() < vertices))) {
    // Other directed edges were drawn with their direction, and turning one could make it repeat another.
    for (Link& link : links) {
      const std::array ends = {link.first, link.second};
      const std::size_t first = random.one_in(2) ? 1 : 0;  // An index, as a branch would be guessed wrong.
      link = {ends[first], ends[1 - first]};
    }
  }
}

/// Different vertices of the range for a graph that uses only `count` of them.
std::vector<Integer> sparse_labels(Drawing& drawing, const Interval& range, Vertex count) {
  std::vector<Integer> labels;
  drawing.seen.clear();
  while (labels.size() < count) {
    Integer label = drawing.random.one_in(count)   ? range.low
                    : drawing.random.one_in(count) ? range.high
                                                   : drawing.random.within(range);
    if (drawing.seen.insert(label)) labels.push_back(std::move(label));
  }
  return labels;
}

}  // namespace

Interval edge_counts(const Drawing& drawing, const Block& block) {
  const Field& endpoints = drawing.syntax.fields[*block.endpoints];
  const GraphRules rules(block.traits, endpoints.traits);
  const Integer vertices = evaluate(endpoints.options[0].numbers, drawing.values).count();
  if (block.traits.has(Trait::tree)) return {vertices - 1, vertices - 1};
  const bool unlimited = rules.repeats && vertices >= (rules.loops ? 1 : 2);
  return {rules.connected ? vertices - 1 : Integer(),
          unlimited ? Integer(limits::input_bytes) : rules.pairs_among(vertices)};
}

std::vector<Integer> draw_edges(Drawing& drawing, const Block& block, std::size_t count) {
  if (count == 0) return {};
  const Field& endpoints = drawing.syntax.fields[*block.endpoints];
  const Modes& modes = drawing.retries > 2 ? drawing.uniform_modes : drawing.swarm.blocks[block.id];
  const Interval range = evaluate(endpoints.options[0].numbers, drawing.values);
  const bool sparse = range.count() > 8 * count + 8;
  const Vertex vertices = sparse ? 2 * count : range.count().small();
  GraphRules rules(block.traits, endpoints.traits);
  if (block.traits.has(Trait::distinct) && rules.pairs_among(vertices) >= count) rules.repeats = false;
  std::vector<Link> links = GraphShape(drawing, modes, rules, vertices, count).draw();
  orient(drawing.random, block, modes, vertices, links);

  const bool rooted = (block.traits.has(Trait::tree) && block.traits.has(Trait::directed)) ||
                      block.traits.has(Trait::reachable);
  const bool sorted = endpoints.traits.has(Trait::sorted);
  const bool relabel = modes.shuffle_graph && !(rooted && sorted);
  if (modes.shuffle_graph) drawing.random.shuffle(links);
  if (relabel && !sparse) {
    const std::vector<Vertex> labels = draw_labels(drawing.random, vertices, rooted);
    for (Link& link : links) link = {labels[link.first], labels[link.second]};
  }
  const std::vector<Integer> far_labels =
      relabel && sparse ? sparse_labels(drawing, range, vertices) : std::vector<Integer>();
  // The root trades labels with the vertex that all are to be reached from.
  const Integer root = block.traits.has(Trait::reachable)
                           ? evaluate(block.traits.argument(Trait::reachable), drawing.values)
                           : range.low;
  const auto label_of = [&](Vertex vertex) {
    if (!far_labels.empty()) return far_labels[vertex];
    const Integer label = range.low + vertex;
    return vertex == 0 ? root : label == root ? range.low : label;
  };
  std::vector<Integer> ends;
  ends.reserve(2 * count);
  for (const Link& link : links) {
    ends.push_back(label_of(link.first));
    ends.push_back(label_of(link.second));
    if (sorted && ends.back() < ends[ends.size() - 2]) std::swap(ends.back(), ends[ends.size() - 2]);
  }
  return ends;
}

}  // namespace judge::input
