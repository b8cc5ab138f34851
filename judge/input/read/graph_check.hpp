#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "input/model/key_set.hpp"
#include "input/model/values.hpp"

namespace judge::input {

class DisjointSets {
 public:
  void grow(std::size_t size);
  /// False if the two were in one set already.
  bool join(std::uint32_t a, std::uint32_t b);

 private:
  std::uint32_t find(std::uint32_t member);

  std::vector<std::int32_t> parents_;  ///< For a root, minus the size of its set.
};

/// Checks the graph traits of a block, one edge at a time. Throws a Rejection.
class GraphCheck {
 public:
  GraphCheck(const Traits& traits, Interval vertices, std::size_t most_edges, std::size_t offset);

  void add(const Integer& from, const Integer& to, std::size_t offset);
  /// `from` and `to` point at the ends of the first edge, which those of the others follow.
  void finish(const Integer* from, const Integer* to) const;

 private:
  struct Edge {
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    std::size_t offset = 0;
  };

  std::uint32_t number_of(const Integer& vertex);
  bool has_cycle(std::size_t edges) const;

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
  std::vector<Edge> edges_;  ///< Only for `dag`.
};

}  // namespace judge::input
