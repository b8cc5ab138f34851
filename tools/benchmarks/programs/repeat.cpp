// Reads a count, and prints the lines after it that many times.

#include <cstdio>
#include <vector>

int main() {
  int times = 0;
  if (std::scanf("%d\n", &times) != 1) return 1;
  std::vector<char> block(1 << 20);
  const std::size_t size = std::fread(block.data(), 1, block.size(), stdin);
  while (times-- > 0) std::fwrite(block.data(), 1, size, stdout);
}
