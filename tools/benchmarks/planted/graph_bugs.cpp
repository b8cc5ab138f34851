#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <utility>

#include "bug.hpp"

namespace judge::planted {
namespace {

/// For each vertex, the weight of the edge to each neighbour.
using Graph = std::vector<std::map<Int, Int>>;

struct GraphForm {
  bool weighted = false;
  bool directed = false;
  bool last_edge_wins = false;
};

Graph read_graph(Scanner& in, GraphForm form) {
  Graph graph(in.number() + 1);
  for (Int left = in.number(); left > 0; --left) {
    const Ints edge = in.numbers(form.weighted ? 3 : 2);
    Int& weight = graph[edge[0]][edge[1]];
    weight = weight == 0 || form.last_edge_wins ? edge.back() : std::min(weight, edge.back());
    if (!form.directed) graph[edge[1]][edge[0]] = weight;
  }
  return graph;
}

Ints distances(const Graph& graph, bool settles_when_queued) {
  Ints distance(graph.size(), -1);
  distance[1] = 0;
  std::set<std::pair<Int, Int>> queue = {{0, 1}};
  while (!queue.empty()) {
    const Int from = queue.extract(queue.begin()).value().second;
    for (const auto& [to, weight] : graph[from]) {
      if (distance[to] >= 0 && (settles_when_queued || distance[to] <= distance[from] + weight)) continue;
      distance[to] = distance[from] + weight;
      queue.emplace(distance[to], to);
    }
  }
  return distance;
}

Ints early_settling(Scanner& in, bool buggy) { return distances(read_graph(in, {.weighted = true}), buggy); }

Ints parallel_edges(Scanner& in, bool buggy) {
  return distances(read_graph(in, {.weighted = true, .last_edge_wins = buggy}), false);
}

Ints bipartite(Scanner& in, bool buggy) {
  const Graph graph = read_graph(in, {});
  Ints side(graph.size());
  for (Int start = 1; start < (buggy ? 2 : std::ssize(graph)); ++start) {
    if (side[start] != 0) continue;
    side[start] = 1;
    for (Ints stack = {start}; !stack.empty();) {
      const Int from = stack.back();
      stack.pop_back();
      for (const auto& [to, weight] : graph[from]) {
        if (side[to] == side[from]) return {0};
        if (std::exchange(side[to], -side[from]) == 0) stack.push_back(to);
      }
    }
  }
  return {1};
}

Ints components(Scanner& in, bool buggy) {
  Ints leader(in.number() + 1);
  std::iota(leader.begin(), leader.end(), 0);
  const auto find = [&](Int vertex) {
    while (leader[vertex] != vertex) vertex = leader[vertex];
    return vertex;
  };
  Int count = std::ssize(leader) - 1;
  for (Int left = in.number(); left > 0; --left) {
    const Ints ends = in.numbers(2);
    if (find(ends[0]) == find(ends[1])) continue;
    leader[buggy ? ends[0] : find(ends[0])] = find(ends[1]);
    --count;
  }
  return {count};
}

enum class Visit { none, open, closed };

bool finds_cycle(const Graph& graph, Int from, std::vector<Visit>& visits, bool buggy) {
  visits[from] = Visit::open;
  for (const auto& [to, weight] : graph[from]) {
    if (visits[to] == Visit::open) return true;
    if (visits[to] == Visit::none && finds_cycle(graph, to, visits, buggy)) return true;
  }
  if (!buggy) visits[from] = Visit::closed;
  return false;
}

Ints cycle_from_the_start(Scanner& in, bool buggy) {
  const Graph graph = read_graph(in, {.directed = true});
  std::vector<Visit> visits(graph.size());
  return {finds_cycle(graph, 1, visits, buggy)};
}

}  // namespace

std::vector<Bug> graph_bugs() {
  const std::string plain = "n: 1..2000, m: 0..5000; m times { u v: 1..n } simple";
  const std::string weighted = "n m: 1..1e4; m times { u v: 1..n, w: 1..1e9 }";
  return {
      {"graphs", "Dijkstra settles on push", weighted + " simple connected", early_settling,
       "3 3\n1 2 1\n1 3 3\n2 3 1\n"},
      {"graphs", "last parallel edge wins", weighted, parallel_edges, "2 2\n1 2 1\n1 2 2\n"},
      {"graphs", "only one component checked", plain, bipartite, "4 3\n2 3\n2 4\n3 4\n"},
      {"graphs", "union without find", plain, components, "3 3\n1 2\n1 3\n2 3\n"},
      {"graphs", "any revisit is a cycle", plain + " directed", cycle_from_the_start, "3 3\n1 2\n1 3\n2 3\n"},
  };
}

}  // namespace judge::planted
