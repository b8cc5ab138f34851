#include <algorithm>
#include <array>

#include "bug.hpp"

namespace judge::planted {
namespace {

/// A tree hung from vertex 1.
struct Tree {
  explicit Tree(Scanner& in, bool one_way = false) : parent(in.number() + 1), depth(parent.size()) {
    std::vector<Ints> neighbours(parent.size());
    for (std::size_t edge = 2; edge < parent.size(); ++edge) {
      const Ints ends = in.numbers(2);
      neighbours[ends[0]].push_back(ends[1]);
      if (!one_way) neighbours[ends[1]].push_back(ends[0]);
    }
    for (std::size_t head = 0; head < bottom_up.size(); ++head) {
      const Int vertex = bottom_up[head];
      for (const Int child : neighbours[vertex]) {
        if (child == parent[vertex]) continue;
        parent[child] = vertex;
        depth[child] = depth[vertex] + 1;
        bottom_up.push_back(child);
      }
    }
    std::reverse(bottom_up.begin(), bottom_up.end());
    bottom_up.pop_back();
  }

  Ints parent;
  Ints depth;
  Ints bottom_up = {1};  ///< All but the root, children first.
};

Ints depths(Scanner& in, bool buggy) { return Tree(in, buggy).depth; }

Ints diameter(Scanner& in, bool buggy) {
  const Tree tree(in);
  Ints height(tree.parent.size());
  Int best = 0;
  for (const Int vertex : tree.bottom_up) {
    const Int parent = tree.parent[vertex];
    if (!buggy || parent == 1) best = std::max(best, height[parent] + height[vertex] + 1);
    height[parent] = std::max(height[parent], height[vertex] + 1);
  }
  return {best};
}

Ints vertex_cover(Scanner& in, bool buggy) {
  const Tree tree(in);
  Ints chosen(tree.parent.size());
  std::array<Int, 2> by_parity = {1, 0};
  for (const Int vertex : tree.bottom_up) {
    if (chosen[vertex] == 0) chosen[tree.parent[vertex]] = 1;
    ++by_parity[tree.depth[vertex] % 2];
  }
  return {buggy ? std::min(by_parity[0], by_parity[1]) : std::count(chosen.begin(), chosen.end(), 1)};
}

Ints subordinates(Scanner& in, bool buggy) {
  const Int staff = in.number();
  const Ints bosses = in.numbers(staff - 1);
  Ints below(staff + 1);
  for (Int employee = staff; employee >= 2; --employee) {
    if (buggy) {
      below[bosses[employee - 2]] += below[employee] + 1;
      continue;
    }
    for (Int above = employee; above != 1;) ++below[above = bosses[above - 2]];
  }
  return below;
}

}  // namespace

std::vector<Bug> tree_bugs() {
  const std::string edges = "n: 1..1e5; n-1 times { u v: 1..n } tree";
  return {
      {"trees", "edges stored one way", edges, depths, "2\n2 1\n"},
      {"trees", "diameter through the root", edges, diameter, "6\n1 2\n2 3\n2 4\n3 5\n4 6\n"},
      {"trees", "cover by the smaller colour", edges, vertex_cover, "6\n1 2\n1 3\n1 4\n2 5\n2 6\n"},
      {"trees", "parents assumed earlier", "n: 1..2000; p[n-1]: 1..n tree", subordinates, "3\n3 1\n"},
  };
}

}  // namespace judge::planted
