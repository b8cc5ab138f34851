#include <algorithm>
#include <iostream>
#include <vector>

int main() {
  int tests = 0;
  for (std::cin >> tests; tests > 0; --tests) {
    int n = 0;
    std::cin >> n;
    std::vector<int> values(n);
    for (int& value : values) std::cin >> value;
    std::sort(values.begin(), values.end());
    std::cout << values.back() - values.front() << '\n';
  }
}
