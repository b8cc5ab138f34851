// Usage: print_array LENGTH [SEED]
// A length of 0 stands for any from 1 to 10.

#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <random>

int main(int argc, char** argv) {
  std::mt19937 random(argc > 2 ? std::atoi(argv[2]) : getpid());
  int n = std::atoi(argv[1]);
  if (n == 0) n = std::uniform_int_distribution(1, 10)(random);
  std::uniform_int_distribution value(100'000'000, 1'000'000'000);
  std::printf("%d\n", n);
  for (int i = 1; i <= n; ++i) std::printf(i < n ? "%d " : "%d\n", value(random));
}
