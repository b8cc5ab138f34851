#pragma once

#include "input/infer/facts.hpp"

namespace judge::input::infer {

/// The values of a variable: what follows the colon, without traits.
struct Domain {
  Term lowest;  ///< For text, of its length.
  Term highest;
  std::vector<Term> options;  ///< If there are any, in place of the range.
  std::bitset<256> characters;
  std::size_t decimals = 0;
  bool has_fixed_decimals = false;
  bool is_guessed = false;
};

/// One for each variable. What the facts leave open is guessed from the samples, and kept close to them.
std::vector<Domain> domains_of(const Shape& shape, const Observations& seen, const Facts& facts);

/// The least of 1, 2, 5, 10, 20 and so on that is not below the value. Up to 3, the value itself.
Number rounded_up(Number value);

}  // namespace judge::input::infer
