#pragma once

#include <cstdint>
#include <vector>

#include "input/draw/random.hpp"
#include "input/style.hpp"

namespace judge::input {

using Vertex = std::uint32_t;

/// The parent of each of `count` vertices, always a lower one. Vertex 0 is the root and its own parent.
std::vector<Vertex> draw_tree(Random& random, TreeMode mode, Vertex count);

/// The numbers below `count` in random order, except that 0 stays first if `keep_root`.
std::vector<Vertex> draw_labels(Random& random, Vertex count, bool keep_root);

}  // namespace judge::input
