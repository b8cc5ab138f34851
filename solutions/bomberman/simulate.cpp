// Too slow: plays the game second by second, exactly as the statement tells it.
#include <iostream>
#include <string>
#include <vector>

constexpr int empty = -1;
using Grid = std::vector<std::vector<int>>;  // The second at which each cell's bomb was planted.

void plant(Grid& grid, int now) {
  for (std::vector<int>& row : grid) {
    for (int& cell : row) {
      if (cell == empty) cell = now;
    }
  }
}

void explode(Grid& grid, int now) {
  const Grid before = grid;
  const int rows = grid.size();
  const int columns = grid[0].size();
  for (int i = 0; i < rows; ++i) {
    for (int j = 0; j < columns; ++j) {
      if (before[i][j] == empty || before[i][j] + 3 != now) continue;
      grid[i][j] = empty;
      if (i > 0) grid[i - 1][j] = empty;
      if (j > 0) grid[i][j - 1] = empty;
      if (i + 1 < rows) grid[i + 1][j] = empty;
      if (j + 1 < columns) grid[i][j + 1] = empty;
    }
  }
}

int main() {
  int rows, columns, seconds;
  std::cin >> rows >> columns >> seconds;
  Grid grid(rows);
  for (std::vector<int>& row : grid) {
    std::string text;
    std::cin >> text;
    for (const char cell : text) row.push_back(cell == 'O' ? 0 : empty);
  }

  for (int now = 1; now <= seconds; ++now) {
    if (now % 2 == 0) plant(grid, now);
    explode(grid, now);
  }

  for (const std::vector<int>& row : grid) {
    for (const int cell : row) std::cout << (cell == empty ? '.' : 'O');
    std::cout << '\n';
  }
}
