#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "input/model/integer.hpp"

namespace judge::input {

/// SplitMix64, with distributions that give the same values on every platform.
/// Never draw twice in one expression: compilers differ in the order.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
  }

  /// From 0 to count - 1.
  std::uint64_t below(std::uint64_t count) {
    if (count <= 1) return 0;
    const int spare_bits = std::countl_zero(count - 1);
    while (true) {
      const std::uint64_t value = next() >> spare_bits;
      if (value < count) return value;
    }
  }

  /// The interval is not empty.
  Integer within(const Interval& interval) {
    const Integer count = interval.high - interval.low + 1;
    return interval.low + (count.is_small() ? Integer(below(count.small())) : below_big(count));
  }

  bool one_in(std::uint64_t count) { return below(count) == 0; }

  template <typename List>
  const auto& pick(const List& list) {
    return list[below(list.size())];
  }

  template <typename List>
  void shuffle(List& list) {
    std::array<std::uint64_t, 64> partners;
    for (std::size_t left = list.size(); left > 1;) {
      const std::span batch = std::span(partners).first(std::min(partners.size(), left - 1));
      below_each(left, batch);
      for (const std::uint64_t partner : batch) std::swap(list[--left], list[partner]);
    }
  }

 private:
  /// As below(count), below(count - 1) and so on, but with no branch on chance. The last count is at least 2.
  void below_each(std::uint64_t count, std::span<std::uint64_t> values);
  Integer below_big(const Integer& count);

  std::uint64_t state_;
};

}  // namespace judge::input
