// Keeps the two largest values seen so far. Only the runner-up can spoil the largest.
#include <algorithm>
#include <iostream>

int main() {
  int n;
  std::cin >> n;
  int largest = 0, runner_up = 0, index = 0;
  for (int i = 0; i < n; ++i) {
    int value;
    std::cin >> value;
    runner_up = std::max(runner_up, std::min(value, largest));
    if (value > largest) {
      largest = value;
      index = i;
    }
  }
  std::cout << (largest >= 2 * runner_up ? index : -1) << '\n';
}
