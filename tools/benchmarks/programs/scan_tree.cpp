#include <cstdio>
#include <numeric>
#include <vector>

int main() {
  int n = 0;
  if (std::scanf("%d", &n) != 1 || n < 2) return 1;
  std::vector<int> leaders(n + 1);
  std::iota(leaders.begin(), leaders.end(), 0);
  const auto leader_of = [&](int vertex) {
    while (leaders[vertex] != vertex) vertex = leaders[vertex] = leaders[leaders[vertex]];
    return vertex;
  };
  for (int edge = 1; edge < n; ++edge) {
    int u = 0;
    int v = 0;
    if (std::scanf("%d %d", &u, &v) != 2 || u < 1 || u > n || v < 1 || v > n) return 1;
    u = leader_of(u);
    v = leader_of(v);
    if (u == v) return 1;
    leaders[u] = v;
  }
  if (char extra = 0; std::scanf(" %c", &extra) == 1) return 1;
  std::printf("valid, n = %d\n", n);
}
