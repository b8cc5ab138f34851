#pragma once

#include <cstddef>
#include <vector>

#include "input/draw/drawing.hpp"

namespace judge::input {

/// How many edges the block's graph traits allow. Reads the range of vertices.
Interval edge_counts(const Drawing& drawing, const Block& block);

/// The ends of `count` edges, two numbers for each. The count is one of `edge_counts`.
std::vector<Integer> draw_edges(Drawing& drawing, const Block& block, std::size_t count);

}  // namespace judge::input
