#include "input/traits/graph.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <string_view>
#include <utility>

#include "input/model/evaluate.hpp"
#include "input/read/scanner.hpp"
#include "input/traits/trait.hpp"

namespace judge::input {
namespace {

bool has_path(const SmallGraph& edges, const Integer& from, const Integer& to, bool directed) {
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

extern const TraitKind tree_trait{.words = "tree",
                                  .id = Trait::tree,
                                  .stands_on = on::field | on::edges,
                                  .python = "tree({list}, {vertices}, {directed})"};
extern const TraitKind simple_trait{
    .words = "simple", .id = Trait::simple, .stands_on = on::edges, .python = "simple({list}, {directed})"};
extern const TraitKind connected_trait{.words = "connected",
                                       .id = Trait::connected,
                                       .stands_on = on::edges,
                                       .python = "connected({list}, {vertices})"};
extern const TraitKind directed_trait{"directed", Trait::directed, on::edges};
extern const TraitKind dag_trait{
    .words = "dag", .id = Trait::dag, .stands_on = on::edges, .python = "acyclic({list})"};

extern const TraitKind reachable_trait{.words = "reachable from",
                                       .id = Trait::reachable,
                                       .stands_on = on::edges,
                                       .argument = TraitKind::Argument::integer,
                                       .python = "reachable({list}, {vertices}, {low})"};

bool may_add_edge(const SmallGraph& edges, const Traits& traits, const Integer& root, const Integer& from,
                  const Integer& to) {
  const auto has_edge = [&](const Integer& a, const Integer& b) {
    return std::find(edges.begin(), edges.end(), std::pair(a, b)) != edges.end();
  };
  if (traits.has(Trait::tree) && has_path(edges, to, from, false)) return false;
  if (traits.has(Trait::dag) && has_path(edges, to, from, true)) return false;
  if (traits.has(Trait::simple) &&
      (from == to || has_edge(from, to) || (!traits.is_directed() && has_edge(to, from))))
    return false;
  if (!traits.has(Trait::tree) || !traits.has(Trait::directed)) return true;
  return to != root &&
         std::none_of(edges.begin(), edges.end(), [&](const auto& edge) { return edge.second == to; });
}

void DisjointSets::grow(std::size_t size) { parents_.resize(size, -1); }

// Random edges would have the processor guess wrong at most branches here, so masks stand in for them.
std::uint32_t DisjointSets::step_up(std::uint32_t member) const {
  const std::int32_t parent = parents_[member];
  const std::int32_t at_root = parent >> 31;
  return (member & at_root) | (parent & ~at_root);
}

// Joining by size keeps the paths short enough as they are.
std::uint32_t DisjointSets::find(std::uint32_t member) const {
  do {
    member = step_up(step_up(member));
  } while (parents_[member] >= 0);
  return member;
}

bool DisjointSets::join(std::uint32_t a, std::uint32_t b) {
  a = find(a);
  b = find(b);
  if (a == b) return false;
  const std::uint32_t exchange = (a ^ b) & ((parents_[b] - parents_[a]) >> 31);
  const std::uint32_t larger = a ^ exchange;
  const std::uint32_t smaller = b ^ exchange;
  parents_[larger] += parents_[smaller];
  parents_[smaller] = static_cast<std::int32_t>(larger);
  return true;
}

const void* DisjointSets::address_above(std::uint32_t member, int steps) const {
  for (; steps > 0; --steps) member = step_up(member);
  return &parents_[member];
}

GraphCheck::GraphCheck(const Traits& traits, Interval vertices, std::size_t most_edges, std::size_t offset)
    : traits_(traits),
      vertices_(std::move(vertices)),
      offset_(offset),
      dense_(vertices_.count() <= 4 * most_edges + 16) {
  if (dense_) numbered_ = vertices_.count().small();
  components_.grow(numbered_);
  has_parent_.resize(numbered_);
  if (!vertices_.empty()) has_parent_[number_of(vertices_.low)] = true;  // The root may not get one.
}

std::uint32_t GraphCheck::number_of(const Integer& vertex) {
  if (dense_) return (vertex - vertices_.low).small();
  const auto [entry, added] = numbers_.emplace(vertex, numbered_);
  if (added) {
    components_.grow(++numbered_);
    has_parent_.push_back(false);
  }
  return entry->second;
}

Integer GraphCheck::vertex_of(std::uint32_t number) const {
  if (dense_) return vertices_.low + number;
  return std::find_if(numbers_.begin(), numbers_.end(),
                      [&](const auto& entry) { return entry.second == number; })
      ->first;
}

void GraphCheck::reject(const Edge& edge, std::string_view fault) const {
  throw Rejection(edge.offset, fmt::format("edge {} {} {}", shown_word(to_string(vertex_of(edge.from))),
                                           shown_word(to_string(vertex_of(edge.to))), fault));
}

void GraphCheck::add(const Integer& from, const Integer& to, std::size_t offset) {
  constexpr std::size_t batch = 64;
  const Edge& edge = unchecked_.emplace_back(Edge{number_of(from), number_of(to), offset});
  __builtin_prefetch(components_.address_above(edge.from, 0));
  __builtin_prefetch(components_.address_above(edge.to, 0));
  if (unchecked_.size() == batch) catch_up();
}

void GraphCheck::catch_up() {
  const std::vector<Edge> batch = std::exchange(unchecked_, {});
  for (int steps = 1; steps <= 2; ++steps) {
    for (const Edge& edge : batch) {
      __builtin_prefetch(components_.address_above(edge.from, steps));
      __builtin_prefetch(components_.address_above(edge.to, steps));
    }
  }
  for (const Edge& edge : batch) check(edge);
  unchecked_.reserve(batch.size());
}

void GraphCheck::check(const Edge& edge) {
  const std::uint32_t a = edge.from;
  const std::uint32_t b = edge.to;
  if (traits_.is_connected() && components_.join(a, b)) {
    ++joins_;
  } else if (traits_.has(Trait::tree)) {
    reject(edge, a == b ? "is a loop, expected a tree" : "closes a cycle, expected a tree");
  }
  if (traits_.has(Trait::tree) && traits_.has(Trait::directed)) {
    if (has_parent_[b]) {
      reject(edge,
             "gives a vertex one parent too many, expected edges that point away from the lowest vertex");
    }
    has_parent_[b] = true;
  }
  if (traits_.has(Trait::simple)) {
    if (a == b) reject(edge, "is a loop, expected a simple graph");
    const bool is_new =
        traits_.is_directed() ? seen_.insert(a, b) : seen_.insert(std::min(a, b), std::max(a, b));
    if (!is_new) reject(edge, "repeats an earlier one, expected a simple graph");
  }
  if (traits_.has(Trait::dag) || traits_.has(Trait::reachable)) edges_.push_back(edge);
}

/// Among the first `edges`. Peels off vertices that nothing points to; a cycle is what stays.
bool GraphCheck::has_cycle(std::size_t edges) const {
  std::vector<std::uint32_t> incoming(numbered_);
  std::vector<std::uint32_t> ends(numbered_ + 1);
  for (std::size_t at = 0; at < edges; ++at) {
    ++incoming[edges_[at].to];
    ++ends[edges_[at].from];
  }
  std::partial_sum(ends.begin(), ends.end(), ends.begin());
  std::vector<std::uint32_t> targets(edges);
  for (std::size_t at = 0; at < edges; ++at) targets[--ends[edges_[at].from]] = edges_[at].to;

  std::vector<std::uint32_t> peeled;
  for (std::uint32_t vertex = 0; vertex < numbered_; ++vertex) {
    if (incoming[vertex] == 0) peeled.push_back(vertex);
  }
  for (std::size_t next = 0; next < peeled.size(); ++next) {
    for (std::uint32_t at = ends[peeled[next]]; at < ends[peeled[next] + 1]; ++at) {
      if (--incoming[targets[at]] == 0) peeled.push_back(targets[at]);
    }
  }
  return peeled.size() < numbered_;
}

/// The graph is connected, so its vertices are numbered in order.
void GraphCheck::check_reach(const Integer& source) const {
  if (!vertices_.contains(source))
    throw Rejection(offset_, shown_word(to_string(source)) + " is no vertex, expected one to start from");
  std::vector<std::vector<std::uint32_t>> targets(numbered_);
  for (const Edge& edge : edges_) targets[edge.from].push_back(edge.to);
  std::vector<bool> reached(numbered_);
  for (std::vector<std::uint32_t> waiting(1, (source - vertices_.low).small()); !waiting.empty();) {
    const std::uint32_t vertex = waiting.back();
    waiting.pop_back();
    if (!reached[vertex]) waiting.insert(waiting.end(), targets[vertex].begin(), targets[vertex].end());
    reached[vertex] = true;
  }
  const auto missed = std::find(reached.begin(), reached.end(), false);
  if (missed == reached.end()) return;
  throw Rejection(offset_, fmt::format("no path leads from {} to {}, expected one to every vertex",
                                       shown_word(to_string(source)),
                                       shown_word(to_string(vertex_of(missed - reached.begin())))));
}

void GraphCheck::finish(const Values& values) const {
  if (traits_.has(Trait::dag) && has_cycle(edges_.size())) {
    std::size_t acyclic = 0;
    for (std::size_t cyclic = edges_.size(); cyclic - acyclic > 1;) {
      const std::size_t middle = (acyclic + cyclic) / 2;
      (has_cycle(middle) ? cyclic : acyclic) = middle;
    }
    reject(edges_[acyclic], "closes a cycle, expected a dag");
  }
  const Integer components = vertices_.count() - joins_;
  if ((traits_.is_connected() && components > 1) || (traits_.has(Trait::tree) && components == 0)) {
    throw Rejection(
        offset_, fmt::format("the edges leave {} components, expected {}", shown_word(to_string(components)),
                             traits_.has(Trait::tree) ? "a tree" : "a connected graph"));
  }
  if (traits_.has(Trait::reachable)) check_reach(evaluate(traits_.argument(Trait::reachable), values));
}

}  // namespace judge::input
