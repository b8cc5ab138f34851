#include <algorithm>
#include <numeric>

#include "bug.hpp"

namespace judge::planted {
namespace {

Ints array_sum(Scanner& in, bool buggy) {
  const Ints values = in.counted_numbers();
  const Int sum = std::accumulate(values.begin(), values.end(), Int{0});
  return {buggy ? wrapped(sum) : sum};
}

Ints largest_product(Scanner& in, bool buggy) {
  Ints values = in.counted_numbers();
  std::sort(values.rbegin(), values.rend());
  return {buggy ? wrapped(values[0] * values[1]) : values[0] * values[1]};
}

Ints midpoint(Scanner& in, bool buggy) {
  const Ints ends = in.numbers(2);
  return {(buggy ? wrapped(ends[0] + ends[1]) : ends[0] + ends[1]) / 2};
}

Ints range_sums_modulo(Scanner& in, bool buggy) {
  constexpr Int modulus = 1'000'000'007;
  const Int length = in.number();
  Ints answers(in.number());
  Ints prefix = {0};
  for (const Int value : in.numbers(length)) prefix.push_back((prefix.back() + value) % modulus);
  for (Int& answer : answers) {
    const Ints range = in.numbers(2);
    answer = (prefix[range[1]] - prefix[range[0] - 1] + (buggy ? 0 : modulus)) % modulus;
  }
  return answers;
}

Ints is_prime(Scanner& in, bool buggy) {
  const Int number = in.number();
  for (Int divisor = 2; divisor * divisor <= (buggy ? number - 1 : number); ++divisor) {
    if (number % divisor == 0) return {0};
  }
  return {1};
}

Ints boxes_needed(Scanner& in, bool buggy) {
  const Int items = in.number();
  const Int capacity = in.number();
  return {(buggy ? items : items - 1) / capacity + 1};
}

Ints floor_of_mean(Scanner& in, bool buggy) {
  const Ints values = in.counted_numbers();
  const Int count = std::ssize(values);
  const Int sum = std::accumulate(values.begin(), values.end(), Int{0});
  return {sum / count - (!buggy && sum % count < 0 ? 1 : 0)};
}

}  // namespace

std::vector<Bug> number_bugs() {
  return {
      {"overflow", "sum kept in an int", "n: 1..1e5; a[n]: 1..1e9", array_sum,
       "3\n147483648 1000000000 1000000000\n"},
      {"overflow", "product kept in an int", "n: 2..1e5; a[n]: 1..1e5", largest_product, "2\n21475 100000\n"},
      {"overflow", "(l + r) / 2 in an int", "l: 0..2e9, r: l..2e9", midpoint, "147483648 2000000000\n"},
      {"overflow", "negative remainder", "n q: 1..1e5; a[n]: 0..1e9; q times { l: 1..n, r: l..n }",
       range_sums_modulo, "2 1\n7 1000000000\n2 2\n"},
      {"off by one", "i * i < n in a prime test", "n: 2..1e9", is_prime, "4\n"},
      {"off by one", "n / k + 1 for a ceiling", "n k: 1..1e18", boxes_needed, "1 1\n"},
      {"negative", "division rounds to zero", "n: 1..1e5; a[n]: -1e9..1e9", floor_of_mean, "2\n0 -1\n"},
  };
}

}  // namespace judge::planted
