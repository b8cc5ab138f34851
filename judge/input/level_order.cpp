#include "input/level_order.hpp"

#include <array>

namespace judge::input {
namespace {

constexpr std::size_t no_child = SIZE_MAX;
using Children = std::vector<std::array<std::size_t, 2>>;

}  // namespace

std::vector<NodeRow> rows_of_tree(const std::vector<std::string>& levels) {
  std::vector<NodeRow> nodes;
  Children children;
  for (std::size_t place = 0; place < levels.size() && place <= 2 * nodes.size(); ++place) {
    if (levels[place] == "null") continue;
    if (place > 0) children[(place - 1) / 2][(place - 1) % 2] = nodes.size();
    nodes.push_back({levels[place], place > 0 ? nodes[(place - 1) / 2].depth + 1 : 1});
    children.push_back({no_child, no_child});
  }
  std::vector<NodeRow> rows;
  std::vector<std::size_t> above;
  for (std::size_t node = nodes.empty() ? no_child : 0; node != no_child || !above.empty();) {
    for (; node != no_child; node = children[node][0]) above.push_back(node);
    rows.push_back(nodes[above.back()]);
    node = children[above.back()][1];
    above.pop_back();
  }
  return rows;
}

std::vector<std::string> level_order(const std::vector<NodeRow>& rows) {
  Children children(rows.size(), {no_child, no_child});
  std::vector<std::size_t> right_edge;
  for (std::size_t node = 0; node < rows.size(); ++node) {
    for (; !right_edge.empty() && rows[right_edge.back()].depth > rows[node].depth; right_edge.pop_back())
      children[node][0] = right_edge.back();
    if (!right_edge.empty()) children[right_edge.back()][1] = node;
    right_edge.push_back(node);
  }
  std::vector<std::size_t> queue = {rows.empty() ? no_child : right_edge.front()};
  std::vector<std::string> levels;
  for (std::size_t done = 0; done < queue.size(); ++done) {
    const std::size_t node = queue[done];
    levels.emplace_back(node == no_child ? "null" : rows[node].value);
    if (node != no_child) queue.insert(queue.end(), children[node].begin(), children[node].end());
  }
  while (!levels.empty() && levels.back() == "null") levels.pop_back();
  return levels;
}

}  // namespace judge::input
