// Tries every ball of the hand at every place, one move deeper at a time. It only avoids meeting a state
// twice, so it is the yardstick for the prunings of the other solutions.
#include <algorithm>
#include <iostream>
#include <string>
#include <unordered_set>
#include <utility>

using State = std::string;  // The row, a blank, and the sorted hand.

// Removes the run of three or more that holds position `at`, and those that this brings together.
void collapse(State& state, size_t at) {
  while (state[at] != ' ') {
    size_t first = at, last = at;
    while (first > 0 && state[first - 1] == state[at]) --first;
    while (state[last] == state[at]) ++last;
    if (last - first < 3) return;
    state.erase(first, last - first);
    at = first;
  }
}

int fewest_moves(const std::string& start, const std::string& balls) {
  std::unordered_set<State> states = {start + ' ' + balls};
  State next;
  for (size_t moves = 1; moves <= balls.size(); ++moves) {
    std::unordered_set<State> next_states;
    for (const State& state : states) {
      const size_t length = state.find(' ');
      for (size_t ball = length + 1; ball < state.size(); ++ball) {
        for (size_t place = 0; place <= length; ++place) {
          next.assign(state).erase(ball, 1).insert(place, 1, state[ball]);
          collapse(next, place);
          if (next[0] == ' ') return moves;
          if (moves < balls.size()) next_states.insert(next);
        }
      }
    }
    states = std::move(next_states);
  }
  return -1;
}

int main() {
  std::string row, hand;
  std::cin >> row >> hand;
  std::sort(hand.begin(), hand.end());
  std::cout << fewest_moves(row, hand) << '\n';
}
