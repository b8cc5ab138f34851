#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "input/model/values.hpp"

namespace judge::input {

/// Facts about one stretch of a column, kept so that sum(a) in a loop does not take quadratic time.
struct ListSummary {
  Slice slice;
  std::optional<Integer> sum;
  std::optional<Interval> extremes;
  std::size_t lookups = 0;
  std::vector<Integer> sorted_numbers;  ///< Made once lookups prove frequent.
  std::vector<std::string> sorted_texts;
  std::vector<std::size_t> characters;  ///< How often each byte occurs.
  Tally tally;
};

Integer sum_of(const Column& column, Slice slice);
Interval extremes_of(const Column& column, Slice slice);  ///< The slice is not empty.
std::size_t occurrences(const Column& column, Slice slice, const Integer& number);
std::size_t occurrences(const Column& column, Slice slice, std::string_view text);
std::size_t character_occurrences(const Column& column, Slice slice, char character);
const Tally& tally_of(const Column& column, Slice slice);

// These change a value in place and keep what can be kept of the summary.
void replace_number(Column& column, std::size_t position, Integer number);
void replace_character(Column& column, std::size_t position, std::size_t offset, char character);

}  // namespace judge::input
