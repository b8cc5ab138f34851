#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string_view>
#include <vector>

#include "input/model/key_set.hpp"
#include "input/model/values.hpp"

namespace judge::input {

using SmallGraph = std::vector<std::pair<Integer, Integer>>;
/// Whether the graph may still get its traits with this edge. It takes time in proportion to the graph.
bool may_add_edge(const SmallGraph& edges, const Traits& traits, const Integer& root, const Integer& from,
                  const Integer& to);

class DisjointSets {
 public:
  void grow(std::size_t size);
  /// False if the two were in one set already.
  bool join(std::uint32_t a, std::uint32_t b);
  /// What joining this member will read after so many steps towards its root. The caller prefetches it,
  /// since g++ drops the call of a function that does nothing else.
  const void* address_above(std::uint32_t member, int steps) const;

 private:
  std::uint32_t step_up(std::uint32_t member) const;  ///< A root stays where it is.
  std::uint32_t find(std::uint32_t member) const;

  std::vector<std::int32_t> parents_;  ///< For a root, minus the size of its set.
};

/// Checks the graph traits of a block. Throws a Rejection.
/// Edges are checked in batches, since in a large graph each on its own would wait for memory.
class GraphCheck {
 public:
  GraphCheck(const Traits& traits, Interval vertices, std::size_t most_edges, std::size_t offset);

  void add(const Integer& from, const Integer& to, std::size_t offset);
  /// Checks all the edges that were added. Call it before `finish`, and before reporting a later fault.
  void catch_up();
  void finish(const Values& values) const;

 private:
  struct Edge {
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    std::size_t offset = 0;
  };

  std::uint32_t number_of(const Integer& vertex);
  Integer vertex_of(std::uint32_t number) const;
  void check(const Edge& edge);
  [[noreturn]] void reject(const Edge& edge, std::string_view fault) const;
  bool has_cycle(std::size_t edges) const;
  void check_reach(const Integer& source) const;

  const Traits& traits_;
  Interval vertices_;
  std::size_t offset_;
  bool dense_;
  std::size_t numbered_ = 0;
  std::map<Integer, std::uint32_t> numbers_;  ///< Only if vertices far outnumber edges.
  DisjointSets components_;
  std::size_t joins_ = 0;
  KeySet seen_;
  std::vector<bool> has_parent_;
  std::vector<Edge> unchecked_;
  std::vector<Edge> edges_;  ///< Only for `dag` and `reachable from`.
};

}  // namespace judge::input
