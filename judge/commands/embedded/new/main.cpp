#include <cstdio>

int main() {
  int n = 0;
  if (std::scanf("%d", &n) != 1) return 1;
  long long sum = 0;
  for (long long value = 0; n > 0 && std::scanf("%lld", &value) == 1; --n) sum += value;
  std::printf("%lld\n", sum);
}
