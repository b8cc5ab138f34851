#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "input/search/rule.hpp"

namespace judge::input::search {

/// The values that enumeration gives a rule, simplest first.
struct Offer {
  std::vector<Integer> values;
  bool thinned = false;
};

/// The first `count` values of the range, or all if it has fewer.
std::vector<Integer> simplest_values(const Interval& range, std::size_t count);

/// For a number that is no shape number, in a list of `list_length`.
Offer offer_numbers(const Syntax& syntax, const Rule& number, std::span<const Interval> allowed,
                    std::size_t list_length);
Offer offer_characters(const Rule& character);

/// Puts values in simplicity order, each once.
void sort_simplest_first(std::vector<Integer>& values);

}  // namespace judge::input::search
