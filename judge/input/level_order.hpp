#pragma once

#include <cstdint>
#include <string>
#include <vector>

/// A binary tree as a description holds it: its nodes from left to right, each with a depth. The first node
/// of least depth is the root, and the same goes for the nodes on either side. So any depths make a tree, and
/// sorted values make a search tree.
namespace judge::input {

struct NodeRow {
  std::string value;
  std::int64_t depth = 1;
};

/// From the values level by level, with "null" for a missing child.
std::vector<NodeRow> rows_of_tree(const std::vector<std::string>& levels);
std::vector<std::string> level_order(const std::vector<NodeRow>& rows);

}  // namespace judge::input
