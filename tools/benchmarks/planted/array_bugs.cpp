#include <algorithm>
#include <numeric>
#include <utility>

#include "bug.hpp"

namespace judge::planted {
namespace {

Ints best_subarray(Scanner& in, bool buggy) {
  const Ints values = in.counted_numbers();
  Int best = buggy ? 0 : values[0];
  Int ending_here = 0;
  for (const Int value : values) {
    ending_here = std::max(ending_here, Int{0}) + value;
    best = std::max(best, ending_here);
  }
  return {best};
}

Int best_without_neighbours(const Ints& values, std::size_t begin, std::size_t end) {
  Int with_last = 0;
  Int without_last = 0;
  for (std::size_t i = begin; i < end; ++i) {
    without_last = std::max(without_last, std::exchange(with_last, without_last + values[i]));
  }
  return std::max(with_last, without_last);
}

Ints best_on_a_circle(Scanner& in, bool buggy) {
  Ints values = in.counted_numbers();
  if (!buggy && values.size() == 1) return values;
  return {std::max(best_without_neighbours(values, 0, values.size() - 1),
                   best_without_neighbours(values, 1, values.size()))};
}

Ints first_largest(Scanner& in, bool buggy) {
  const Ints values = in.counted_numbers();
  if (buggy) return {values.rend() - std::max_element(values.rbegin(), values.rend()) - 1};
  return {std::max_element(values.begin(), values.end()) - values.begin()};
}

Ints longest_rising(Scanner& in, bool buggy) {
  Ints tails;
  for (const Int value : in.counted_numbers()) {
    const auto place = std::lower_bound(tails.begin(), tails.end(), buggy ? value + 1 : value);
    (place == tails.end() ? tails.emplace_back() : *place) = value;
  }
  return {std::ssize(tails)};
}

Ints most_meetings(Scanner& in, bool buggy) {
  std::vector<Ints> meetings(in.number());
  for (Ints& meeting : meetings) meeting = in.numbers(2);
  std::sort(meetings.begin(), meetings.end(), [](const Ints& a, const Ints& b) { return a[1] < b[1]; });
  Int held = 0;
  Int free_from = 0;
  for (const Ints& meeting : meetings) {
    if (meeting[0] < free_from) continue;
    ++held;
    free_from = buggy ? meeting[1] + 1 : meeting[1];
  }
  return {held};
}

Ints twice_the_rest(Scanner& in, bool buggy) {
  Ints values = in.counted_numbers();
  std::sort(values.rbegin(), values.rend());
  return {buggy ? values[0] > 2 * values[1] : values[0] >= 2 * values[1]};
}

Ints best_window(Scanner& in, bool buggy) {
  const Int length = in.number();
  const Int width = in.number();
  const Ints values = in.numbers(length);
  Int sum = std::accumulate(values.begin(), values.begin() + width, Int{0});
  Int best = sum;
  for (Int end = width; end < (buggy ? length - 1 : length); ++end) {
    sum += values[end] - values[end - width];
    best = std::max(best, sum);
  }
  return {best};
}

Ints largest_in_a_short_buffer(Scanner& in, bool buggy) {
  Ints values = in.counted_numbers();
  if (buggy && values.size() > 100) values.resize(100);
  return {*std::max_element(values.begin(), values.end())};
}

Ints fewest_coins(Scanner& in, bool buggy) {
  const Int kinds = in.number();
  Int amount = in.number();
  Ints coins = in.numbers(kinds);
  coins.push_back(1);
  if (buggy) {
    std::sort(coins.rbegin(), coins.rend());
    Int used = 0;
    for (const Int coin : coins) used += std::exchange(amount, amount % coin) / coin;
    return {used};
  }
  Ints fewest(amount + 1, amount);
  fewest[0] = 0;
  for (const Int coin : coins) {
    for (Int sum = coin; sum <= amount; ++sum) fewest[sum] = std::min(fewest[sum], fewest[sum - coin] + 1);
  }
  return {fewest[amount]};
}

std::string ones_then_two(int length) {
  std::string text = std::to_string(length) + "\n";
  for (int i = 1; i < length; ++i) text += "1 ";
  return text + "2\n";
}

}  // namespace

std::vector<Bug> array_bugs() {
  const std::string positive = "n: 1..1e5; a[n]: 1..1e9";
  return {
      {"negative", "best subarray starts at 0", "n: 1..1e5; a[n]: -1e9..1e9", best_subarray, "1\n-1\n"},
      {"n = 1", "circle of one house", positive, best_on_a_circle, "1\n1\n"},
      {"ties", "last maximum, not first", positive, first_largest, "2\n1 1\n"},
      {"ties", "upper_bound in a strict LIS", positive, longest_rising, "2\n1 1\n"},
      {"ties", "touching intervals", "n: 1..1e5; n times { l r: 1..1e9 strictly sorted }", most_meetings,
       "2\n1 2\n2 3\n"},
      {"ties", "> for >=", "n: 2..50; a[n]: 0..100 unique max", twice_the_rest, "2\n1 2\n"},
      {"off by one", "last window skipped", "n: 1..1e5, k: 1..n; a[n]: -1e9..1e9", best_window, "2 1\n0 1\n"},
      {"off by one", "array of 100 for n = 1000", "n: 1..1000; a[n]: 1..1e9", largest_in_a_short_buffer,
       ones_then_two(101)},
      {"greedy", "largest coin first", "n: 1..100, x: 1..1e4; c[n]: 2..1e4 distinct", fewest_coins,
       "2 6\n3 4\n"},
  };
}

}  // namespace judge::planted
