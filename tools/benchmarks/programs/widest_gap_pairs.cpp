#include <algorithm>
#include <iostream>
#include <vector>

int main() {
  int n = 0;
  std::cin >> n;
  std::vector<int> values(n);
  for (int& value : values) std::cin >> value;
  int widest = 0;
  for (const int one : values) {
    for (const int other : values) widest = std::max(widest, one - other);
  }
  std::cout << widest << '\n';
}
