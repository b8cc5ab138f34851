#include "input/read/graph_check.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <string_view>
#include <utility>

#include "input/read/scanner.hpp"

namespace judge::input {
namespace {

[[noreturn]] void reject_edge(const Integer& from, const Integer& to, std::size_t offset,
                              std::string_view fault) {
  throw Rejection(
      offset, fmt::format("edge {} {} {}", shown_word(to_string(from)), shown_word(to_string(to)), fault));
}

}  // namespace

void DisjointSets::grow(std::size_t size) { parents_.resize(size, -1); }

std::uint32_t DisjointSets::find(std::uint32_t member) {
  while (parents_[member] >= 0) {
    const std::int32_t parent = parents_[member];
    if (parents_[parent] >= 0) parents_[member] = parents_[parent];
    member = parent;
  }
  return member;
}

bool DisjointSets::join(std::uint32_t a, std::uint32_t b) {
  a = find(a);
  b = find(b);
  if (a == b) return false;
  if (parents_[a] > parents_[b]) std::swap(a, b);
  parents_[a] += parents_[b];
  parents_[b] = static_cast<std::int32_t>(a);
  return true;
}

GraphCheck::GraphCheck(const Traits& traits, Interval vertices, std::size_t most_edges, std::size_t offset)
    : traits_(traits),
      vertices_(std::move(vertices)),
      offset_(offset),
      dense_(vertices_.count() <= 4 * most_edges + 16) {
  if (dense_) numbered_ = vertices_.count().small();
  components_.grow(numbered_);
  has_parent_.resize(numbered_);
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

void GraphCheck::add(const Integer& from, const Integer& to, std::size_t offset) {
  const std::uint32_t a = number_of(from);
  const std::uint32_t b = number_of(to);
  if (traits_.is_connected() && components_.join(a, b)) {
    ++joins_;
  } else if (traits_.has(Trait::tree)) {
    reject_edge(from, to, offset, a == b ? "is a loop, expected a tree" : "closes a cycle, expected a tree");
  }
  if (traits_.has(Trait::tree) && traits_.has(Trait::directed)) {
    if (to == vertices_.low || has_parent_[b]) {
      reject_edge(
          from, to, offset,
          "gives a vertex one parent too many, expected edges that point away from the lowest vertex");
    }
    has_parent_[b] = true;
  }
  if (traits_.has(Trait::simple)) {
    if (a == b) reject_edge(from, to, offset, "is a loop, expected a simple graph");
    const bool is_new =
        traits_.is_directed() ? seen_.insert(a, b) : seen_.insert(std::min(a, b), std::max(a, b));
    if (!is_new) reject_edge(from, to, offset, "repeats an earlier one, expected a simple graph");
  }
  if (traits_.has(Trait::dag)) edges_.push_back({a, b, offset});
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

void GraphCheck::finish(const Integer* from, const Integer* to) const {
  if (traits_.has(Trait::dag) && has_cycle(edges_.size())) {
    std::size_t acyclic = 0;
    for (std::size_t cyclic = edges_.size(); cyclic - acyclic > 1;) {
      const std::size_t middle = (acyclic + cyclic) / 2;
      (has_cycle(middle) ? cyclic : acyclic) = middle;
    }
    reject_edge(from[acyclic], to[acyclic], edges_[acyclic].offset, "closes a cycle, expected a dag");
  }
  const Integer components = vertices_.count() - joins_;
  if ((traits_.is_connected() && components > 1) || (traits_.has(Trait::tree) && components == 0)) {
    throw Rejection(
        offset_, fmt::format("the edges leave {} components, expected {}", shown_word(to_string(components)),
                             traits_.has(Trait::tree) ? "a tree" : "a connected graph"));
  }
}

}  // namespace judge::input
