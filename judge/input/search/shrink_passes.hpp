#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "input/description.hpp"
#include "input/model/values.hpp"
#include "input/search/indexed_tree.hpp"

namespace judge::input::search {

inline constexpr std::size_t nodes_of_a_large_input = 2000;

/// One way to make a candidate. It may refer to the tree that it was made for.
struct Edit {
  /// Rises along a pass's edits. After a success the pass goes on from this key, with edits for the new best.
  using Key = std::array<std::size_t, 3>;

  Key key;
  std::function<void(const Nodes& nodes)> change;  ///< Gets the nodes of a copy of the best, by place.
  std::function<std::string()>
      replacement;  ///< In place of a change: a whole input, or an invalid text for none.
};

using Edits = std::vector<Edit>;

/// `breadth` is about how many slices or values a pass may try in each list.
using Pass = Edits (*)(const IndexedTree& best, std::size_t breadth);

/// For a large input: keeps a little of every axis or of a long one, and then halves the long ones.
Edits cut_most(const IndexedTree& best, std::size_t breadth);
Edits cut_slices(const IndexedTree& best, std::size_t breadth);
Edits merge_units(const IndexedTree& best, std::size_t breadth);
Edits cut_twice(const IndexedTree& best, std::size_t breadth);

Edits settle_slices(const IndexedTree& best, std::size_t breadth);
Edits lower_families(const IndexedTree& best, std::size_t breadth);
Edits lower_each(const IndexedTree& best, std::size_t breadth);
Edits lower_in_pairs(const IndexedTree& best, std::size_t breadth);
Edits reorder(const IndexedTree& best, std::size_t breadth);

/// For a large input: small random ones of rising size, which cost next to nothing to make and to run.
Edits start_afresh(const IndexedTree& best, const Description& description);
/// Seeded tries at a lighter input: enumerated ones, generated ones, and the best with cuts and random
/// changes.
Edits explore(const IndexedTree& best, const Description& description);

/// Slices of `count` things, in widths from the largest power of two down to one, each width from the end
/// backwards. If there are more than `breadth` of a width, only those at both ends are visited.
template <typename Visit>
void for_each_slice(std::size_t count, std::size_t breadth, const Visit& visit) {
  for (std::size_t width = std::bit_floor(count); width > 0; width /= 2) {
    const std::size_t slices = (count + width - 1) / width;
    for (std::size_t i = 0; i < slices; ++i) {
      if (i == breadth / 2 && slices > breadth) i = slices - breadth / 2;
      const std::size_t end = count - i * width;
      visit(Slice{end - std::min(width, end), end}, std::size_t{1} + std::countl_zero(width), i);
    }
  }
}

}  // namespace judge::input::search
