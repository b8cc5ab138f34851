#pragma once

#include <cstddef>
#include <vector>

#include "input/search/node.hpp"

namespace judge::input::search {

/// The place of a node in input order. It holds in every copy of the tree.
using Place = std::size_t;
using Places = std::vector<Place>;

/// A number with all that it sizes and all that points into it, or a list that chooses its own length.
struct Axis {
  Place anchor = 0;  ///< The number or the list.
  Place scope = 0;   ///< The repetition of a block that holds it, or the root.
  std::size_t units = 0;
  bool has_pointers = false;
};

/// What there is to edit in an input.
struct IndexedTree {
  explicit IndexedTree(Node tree);
  IndexedTree(const IndexedTree&) = delete;  // `nodes` points into `root`.

  Node root;
  Nodes nodes;  ///< By place.
  std::vector<Axis> axes;
  Places values;  ///< Every number, character and choice.
  /// Values that may be compared with each other: all plain numbers, all characters, then those of each name.
  std::vector<Places> families;
  std::size_t cost = 0;  ///< Of making one candidate: the nodes, and the units of the longest axis.
};

/// The units along the axis that this node would anchor.
std::size_t units_of(const Node& anchor);

}  // namespace judge::input::search
