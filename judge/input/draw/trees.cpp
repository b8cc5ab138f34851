#include "input/draw/trees.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace judge::input {
namespace {

/// Decodes a random Prüfer sequence. That plucks leaves one by one, so numbering the vertices backwards in
/// that order puts each parent before its children.
std::vector<Vertex> uniform_tree(Random& random, Vertex count) {
  std::vector<Vertex> code(count - 1, count - 1);
  std::vector<Vertex> children(count);
  for (Vertex at = 0; at + 2 < count; ++at) code[at] = random.below(count);
  for (const Vertex parent : code) ++children[parent];

  std::vector<Vertex> number(count);
  Vertex scan = 0;
  while (children[scan] > 0) ++scan;
  Vertex leaf = scan;
  for (Vertex at = 0; at + 1 < count; ++at) {
    number[leaf] = count - 1 - at;
    leaf = code[at];
    if (--children[leaf] == 0 && leaf < scan) continue;
    ++scan;
    while (scan + 1 < count && children[scan] > 0) ++scan;
    leaf = scan;
  }
  std::vector<Vertex> parents(count);
  for (Vertex at = 0; at + 1 < count; ++at) parents[count - 1 - at] = number[code[at]];
  return parents;
}

Vertex parent_of(Random& random, TreeMode mode, Vertex vertex, Vertex count) {
  const Vertex spine = (count + 1) / 2;
  switch (mode) {
    case TreeMode::path:
      return vertex - 1;
    case TreeMode::star:
      return 0;
    case TreeMode::caterpillar:
      return vertex < spine ? vertex - 1 : random.below(spine);
    case TreeMode::binary:
      return (vertex - 1) / 2;
    case TreeMode::broom:
      return std::min(vertex, spine) - 1;
    default:
      return random.below(vertex);
  }
}

}  // namespace

std::vector<Vertex> draw_tree(Random& random, TreeMode mode, Vertex count) {
  if (mode == TreeMode::uniform && count > 2) return uniform_tree(random, count);
  std::vector<Vertex> parents(count);
  for (Vertex vertex = 1; vertex < count; ++vertex) parents[vertex] = parent_of(random, mode, vertex, count);
  return parents;
}

std::vector<Vertex> draw_labels(Random& random, Vertex count, bool keep_root) {
  std::vector<Vertex> labels(count);
  std::iota(labels.begin(), labels.end(), 0);
  random.shuffle(labels);
  if (keep_root && count > 0) std::swap(labels[0], *std::find(labels.begin(), labels.end(), 0));
  return labels;
}

}  // namespace judge::input
