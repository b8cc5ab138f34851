// Wrong: the grid is right, but a debug line was left on standard output.
#include <iostream>
#include <string>
#include <vector>

using Grid = std::vector<std::string>;

// What is left of a full grid once the given bombs have exploded.
Grid after_blast(const Grid& bombs) {
  const int rows = bombs.size();
  const int columns = bombs[0].size();
  Grid left(rows, std::string(columns, 'O'));
  for (int i = 0; i < rows; ++i) {
    for (int j = 0; j < columns; ++j) {
      if (bombs[i][j] != 'O') continue;
      left[i][j] = '.';
      if (i > 0) left[i - 1][j] = '.';
      if (j > 0) left[i][j - 1] = '.';
      if (i + 1 < rows) left[i + 1][j] = '.';
      if (j + 1 < columns) left[i][j + 1] = '.';
    }
  }
  return left;
}

int main() {
  int rows, columns, seconds;
  std::cin >> rows >> columns >> seconds;
  Grid grid(rows);
  for (std::string& row : grid) std::cin >> row;

  std::cout << "phase = " << seconds % 4 << '\n';
  if (seconds >= 2) {
    if (seconds % 2 == 0) {
      grid.assign(rows, std::string(columns, 'O'));
    } else if (seconds % 4 == 3) {
      grid = after_blast(grid);
    } else {
      grid = after_blast(after_blast(grid));
    }
  }
  for (const std::string& row : grid) std::cout << row << '\n';
}
