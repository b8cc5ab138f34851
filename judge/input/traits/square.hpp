#pragma once

#include "input/traits/trait.hpp"

namespace judge::input {

/// What `symmetric` and `diagonal` say about the next value of a matrix, whose row is open in `values`.
struct MatrixCell {
  MatrixCell(const Field& field, const Values& values);

  std::optional<std::size_t> mirror;  ///< Where in the column the value is that it must equal.
  std::optional<Interval> diagonal;   ///< Empty if the value has too many decimals. It need not be in range.
};

/// Copies the upper half of a drawn matrix to the lower, and fills in its diagonal.
void make_square(const Field& field, const Values& values, std::size_t side, std::vector<Integer>& numbers,
                 std::vector<std::string>& texts);

}  // namespace judge::input
