#include <algorithm>
#include <iostream>
#include <vector>

int main() {
  int n = 0;
  std::cin >> n;
  std::vector<int> values(n);
  for (int& value : values) std::cin >> value;
  const auto [lowest, highest] = std::minmax_element(values.begin(), values.end());
  std::cout << *highest - *lowest << '\n';
}
