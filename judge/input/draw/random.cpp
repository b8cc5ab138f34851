#include "input/draw/random.hpp"

#include <algorithm>

namespace judge::input {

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
