#include <cstdio>

int main() {
  int n = 0;
  if (std::scanf("%d", &n) != 1 || n < 1) return 1;
  for (int i = 0; i < n; ++i) {
    int value = 0;
    if (std::scanf("%d", &value) != 1 || value < 100'000'000 || value > 1'000'000'000) return 1;
  }
  if (char extra = 0; std::scanf(" %c", &extra) == 1) return 1;
  std::printf("valid, n = %d\n", n);
}
