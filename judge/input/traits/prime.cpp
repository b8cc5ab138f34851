#include <algorithm>
#include <array>
#include <bit>

#include "input/traits/trait.hpp"

namespace judge::input {
namespace {

std::uint64_t times_modulo(std::uint64_t a, std::uint64_t b, std::uint64_t modulus) {
  return static_cast<std::uint64_t>(static_cast<__uint128_t>(a) * b % modulus);
}

/// One round of the Miller-Rabin test.
bool may_be_prime(std::uint64_t number, std::uint64_t base) {
  const int twos = std::countr_zero(number - 1);
  std::uint64_t value = 1;
  for (std::uint64_t exponent = (number - 1) >> twos; exponent > 0; exponent /= 2) {
    if (exponent % 2 == 1) value = times_modulo(value, base, number);
    base = times_modulo(base, base, number);
  }
  if (value == 1) return true;
  for (int squarings = 1; squarings < twos && value != number - 1; ++squarings)
    value = times_modulo(value, value, number);
  return value == number - 1;
}

bool is_prime(const TraitUse& /*use*/, const Element& element) {
  // No composite number below 2^64 passes for all of these, and none below 3,215,031,751 for the first four.
  constexpr std::array<std::uint64_t, 12> bases = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
  if (element.number < 2 || !element.number.is_small()) return false;
  const auto number = static_cast<std::uint64_t>(element.number.small());
  for (const std::uint64_t base : bases) {
    if (number % base == 0) return number == base;
  }
  return std::all_of(bases.begin(), number < 3'215'031'751 ? bases.begin() + 4 : bases.end(),
                     [&](std::uint64_t base) { return may_be_prime(number, base); });
}

}  // namespace

extern const TraitKind prime_trait{
    .words = "prime", .stands_on = on::values, .admits = is_prime, .python = "prime({list})"};

}  // namespace judge::input
