#include <algorithm>
#include <array>
#include <span>

#include "bug.hpp"

namespace judge::planted {
namespace {

struct Step {
  Int down;
  Int right;
};

constexpr std::array<Step, 4> steps = {{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

struct Grid {
  explicit Grid(Scanner& in) : height(in.number()), width(in.number()) {
    for (Int row = 0; row < height; ++row) cells += in.word();
    distance.assign(cells.size(), -1);
  }

  /// Fills in the distance to every open cell that `start` reaches. If `wraps`, rows run into each other.
  void flood(Int start, std::span<const Step> allowed, bool wraps = false) {
    Ints queue = {start};
    distance[start] = 0;
    for (std::size_t head = 0; head < queue.size(); ++head) {
      const Int from = queue[head];
      for (const Step step : allowed) {
        const Int column = from % width + step.right;
        const Int to = from + step.down * width + step.right;
        if (to < 0 || to >= height * width || (!wraps && (column < 0 || column >= width))) continue;
        if (cells[to] == '#' || distance[to] >= 0) continue;
        distance[to] = distance[from] + 1;
        queue.push_back(to);
      }
    }
  }

  Int height;
  Int width;
  std::string cells;
  Ints distance;
};

Ints rooms(Scanner& in, bool buggy) {
  Grid grid(in);
  Int count = 0;
  for (Int cell = 0; cell < std::ssize(grid.cells); ++cell) {
    if (grid.cells[cell] == '#' || grid.distance[cell] >= 0) continue;
    grid.flood(cell, steps, buggy);
    ++count;
  }
  return {count};
}

Ints corner_to_corner(Scanner& in, bool buggy) {
  Grid grid(in);
  grid.flood(0, std::span(steps).first(buggy ? 2 : 4));
  return {grid.distance.back()};
}

Ints start_to_goal(Scanner& in, bool buggy) {
  Grid grid(in);
  const auto start = static_cast<Int>(grid.cells.find('S'));
  const auto goal = static_cast<Int>(grid.cells.find('G'));
  grid.flood(start, steps);
  if (!buggy || grid.distance[goal] < 0) return {grid.distance[goal]};
  return {std::abs(start / grid.width - goal / grid.width) +
          std::abs(start % grid.width - goal % grid.width)};
}

Ints best_column(Scanner& in, bool buggy) {
  const Int height = in.number();
  Ints sums(in.number());
  for (Int row = 0; row < height; ++row) {
    for (Int& sum : sums) sum += in.number();
  }
  if (buggy && height < std::ssize(sums)) sums.resize(height);
  return {*std::max_element(sums.begin(), sums.end())};
}

}  // namespace

std::vector<Bug> grid_bugs() {
  const std::string walls = "h w: 1..300; h times { row: [.#]{w} }";
  return {
      {"grids", "rows run into each other", walls, rooms, "2 2\n#.\n.#\n"},
      {"grids", "only right and down", walls + R"(; require row[1][1] == "." && row[h][w] == ".")",
       corner_to_corner, "2 5\n.#...\n...#.\n"},
      {"grids", "no detours", R"(h w: 1..300; h times { row: [.#SG]{w} } once "SG")", start_to_goal,
       "2 3\n...\nS#G\n"},
      {"grids", "h for w in a loop", "h w: 1..300; a[h][w]: 0..1e9", best_column, "1 2\n0 1\n"},
  };
}

}  // namespace judge::planted
