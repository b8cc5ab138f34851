// Iterative deepening. Each pruning drops only moves that repeat another or that cannot lead to an empty row.
// A ball may go anywhere: splitting a pair of another colour can be the only way to win.
#include <algorithm>
#include <iostream>
#include <string>

std::string after_inserting(std::string row, size_t at, char ball) {
  row.insert(at, 1, ball);
  while (at < row.size()) {
    const size_t first = row.find_last_not_of(row[at], at) + 1;
    const size_t length = std::min(row.find_first_not_of(row[at], at), row.size()) - first;
    if (length < 3) break;
    row.erase(first, length);
    at = first;
  }
  return row;
}

// The moves needed in an easier game, where the hand is endless and a run may wait before it vanishes.
int lower_bound(const std::string& row) {
  const int n = row.size();
  int cost[23][23][3] = {};  // To clear row[from, to) when `extra` more of its first ball lie before it.
  for (int from = n - 1; from >= 0; --from) {
    for (int to = from + 1; to <= n; ++to) {
      for (int extra = 0; extra < 3; ++extra) {
        int best = 2 - extra + cost[from + 1][to][0];
        for (int next = from + 1; next < to; ++next) {
          if (row[next] != row[from]) continue;
          best = std::min(best, cost[from + 1][next][0] + cost[next][to][std::min(extra + 1, 2)]);
        }
        cost[from][to][extra] = best;
      }
    }
  }
  return cost[0][n][0];
}

bool can_clear(const std::string& row, const std::string& hand, int moves) {
  if (row.empty()) return true;
  const std::string all = row + hand;
  for (const char colour : row) {
    if (std::count(all.begin(), all.end(), colour) < 3) return false;
  }
  if (moves == 0 || lower_bound(row) > moves) return false;
  for (size_t ball = 0; ball < hand.size(); ++ball) {
    if (hand.find(hand[ball]) != ball) continue;  // An equal ball has been tried.
    const std::string rest = std::string(hand).erase(ball, 1);
    for (size_t at = 0; at <= row.size(); ++at) {
      if (at > 0 && row[at - 1] == hand[ball]) continue;  // The same row as one place to the left.
      if (can_clear(after_inserting(row, at, hand[ball]), rest, moves - 1)) return true;
    }
  }
  return false;
}

int main() {
  std::string row, hand;
  std::cin >> row >> hand;
  size_t moves = 1;
  while (moves <= hand.size() && !can_clear(row, hand, moves)) ++moves;
  std::cout << (moves <= hand.size() ? static_cast<int>(moves) : -1) << '\n';
}
