#include <algorithm>
#include <numeric>
#include <set>

#include "bug.hpp"

namespace judge::planted {
namespace {

Ints distinct_values(Scanner& in, bool buggy) {
  Ints answers(in.number());
  std::set<Int> seen;
  for (Int& answer : answers) {
    if (!buggy) seen.clear();
    for (const Int value : in.counted_numbers()) seen.insert(value);
    answer = std::ssize(seen);
  }
  return answers;
}

Ints peaks(Scanner& in, bool buggy) {
  Ints answers(in.number());
  Ints heights(1002);
  for (Int& answer : answers) {
    const Ints values = in.counted_numbers();
    std::copy(values.begin(), values.end(), heights.begin() + 1);
    if (!buggy) heights[values.size() + 1] = 0;
    for (std::size_t i = 1; i <= values.size(); ++i)
      answer += heights[i] > std::max(heights[i - 1], heights[i + 1]);
  }
  return answers;
}

Ints all_odd(Scanner& in, bool buggy) {
  Ints answers(in.number(), 1);
  for (Int& answer : answers) {
    for (Int left = in.number(); left > 0 && (answer == 1 || !buggy); --left) answer &= in.number();
  }
  return answers;
}

Ints sums_with_updates(Scanner& in, bool buggy) {
  const Int length = in.number();
  Int queries = in.number();
  Ints remembered = in.numbers(length);
  Ints summed = remembered;
  Ints answers;
  while (queries-- > 0) {
    const Ints query = in.numbers(3);
    const Int first = query[1] - 1;
    if (query[0] == 2) {
      answers.push_back(std::accumulate(summed.begin() + first, summed.begin() + query[2], Int{0}));
      continue;
    }
    summed[first] += query[2] - remembered[first];
    if (!buggy) remembered[first] = query[2];
  }
  return answers;
}

Ints bag_size(Scanner& in, bool buggy) {
  std::multiset<Int> bag;
  for (Int left = in.number(); left > 0; --left) {
    const bool adds = in.word() == "add";
    const Int value = in.number();
    if (adds) {
      bag.insert(value);
    } else if (buggy) {
      bag.erase(value);
    } else if (const auto one = bag.find(value); one != bag.end()) {
      bag.erase(one);
    }
  }
  return {std::ssize(bag)};
}

Ints range_minima(Scanner& in, bool buggy) {
  const Int length = in.number();
  Ints answers(in.number());
  const Ints values = in.numbers(length);
  for (Int& answer : answers) {
    const Ints range = in.numbers(2);
    Int width = range[1] - range[0] + 1;
    while (buggy && (width & (width - 1)) != 0) width &= width - 1;
    const auto begin = values.begin() + range[0] - 1;
    answer = *std::min_element(begin, begin + width);
  }
  return answers;
}

}  // namespace

std::vector<Bug> state_bugs() {
  const std::string cases = "t: 1..100; t times { n: 1..1000 total 1e4; a[n]: 1..1e9 }";
  return {
      {"test cases", "set not cleared", cases, distinct_values, "2\n1\n1\n1\n2\n"},
      {"test cases", "stale a[n + 1]", cases, peaks, "2\n2\n1 1\n1\n1\n"},
      {"test cases", "returns before reading all", cases, all_odd, "2\n2\n2 1\n1\n2\n"},
      {"queries", "update forgets the new value",
       "n q: 1..2000; a[n]: 1..1e9; q times { 1 i: 1..n, x: 1..1e9 | 2 l r: 1..n sorted }", sums_with_updates,
       "1 3\n1\n1 1 2\n1 1 1\n2 1 1\n"},
      {"queries", "multiset erases every copy", R"(q: 1..1e5; q times { op: "add" or "del", x: 1..1e9 })",
       bag_size, "3\nadd 1\nadd 1\ndel 1\n"},
      {"queries", "half a sparse table lookup", "n q: 1..2000; a[n]: 1..1e9; q times { l r: 1..n sorted }",
       range_minima, "3 1\n2 2 1\n1 3\n"},
  };
}

}  // namespace judge::planted
