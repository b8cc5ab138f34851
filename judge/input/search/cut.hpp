#pragma once

#include <cstddef>
#include <functional>
#include <optional>

#include "input/search/indexed_tree.hpp"

namespace judge::input::search {

/// The deletion of some units from all that an axis sizes: parallel arrays, rows, columns or vertices.
struct Cut {
  /// What becomes of a number that points into the axis. It is renumbered unless it stays.
  enum class Pointers {
    follow,  ///< From a deleted unit to its substitute, which contracts the edges of a graph.
    drop,    ///< Its repetition is deleted too.
    stay,
  };

  std::function<bool(std::size_t unit)> deletes;
  Pointers pointers = Pointers::follow;
  bool merges =
      false;  ///< Each substitute adds the numbers, and overlays the characters, of what it replaces.
  std::optional<std::size_t> substitute;  ///< Of every deleted unit, instead of the nearest survivor.
};

/// Leaves a tree that needs `repair`. Of `nodes`, only those up to the axis's anchor stay valid.
void apply_cut(const Cut& cut, const Axis& axis, const Nodes& nodes);

}  // namespace judge::input::search
