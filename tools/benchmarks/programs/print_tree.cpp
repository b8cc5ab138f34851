// Usage: print_tree VERTICES SEED
// Gives each vertex a random parent, then shuffles the labels, the edges and their ends.

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <random>
#include <utility>
#include <vector>

int main(int /*argc*/, char** argv) {
  const int n = std::atoi(argv[1]);
  std::mt19937 random(std::atoi(argv[2]));
  std::vector<int> labels(n);
  std::iota(labels.begin(), labels.end(), 1);
  std::shuffle(labels.begin(), labels.end(), random);
  std::vector<std::pair<int, int>> edges;
  for (int child = 1; child < n; ++child) {
    edges.emplace_back(labels[random() % child], labels[child]);
    if (random() % 2 == 0) std::swap(edges.back().first, edges.back().second);
  }
  std::shuffle(edges.begin(), edges.end(), random);
  std::printf("%d\n", n);
  for (const auto& [u, v] : edges) std::printf("%d %d\n", u, v);
}
