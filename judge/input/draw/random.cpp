#include "input/draw/random.hpp"

#include <algorithm>

namespace judge::input {

void Random::below_each(std::uint64_t count, std::span<std::uint64_t> values) {
  for (std::size_t done = 0; done < values.size();) {
    const std::uint64_t value = next() >> std::countl_zero(count - done - 1);
    values[done] = value;
    done += value < count - done ? 1 : 0;
  }
}

Integer Random::below_big(const Integer& count) {
  constexpr std::size_t bits_per_draw = 61;
  const std::size_t width = (count - 1).bit_width();
  while (true) {
    Integer value;
    for (std::size_t done = 0; done < width; done += bits_per_draw) {
      const std::size_t bits = std::min(bits_per_draw, width - done);
      value = value * (std::uint64_t{1} << bits) + (next() >> (64 - bits));
    }
    if (value < count) return value;
  }
}

}  // namespace judge::input
