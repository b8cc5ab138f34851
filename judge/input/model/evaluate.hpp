#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "input/model/limits.hpp"
#include "input/model/values.hpp"

namespace judge::input {

/// A bad subscript, a zero divisor and the like. It makes the input invalid.
struct Undefined : std::runtime_error {
  Undefined(Span at, const std::string& message) : std::runtime_error(message), span(at) {}
  Span span;
};

/// Whether this result only says that the true one has over 4,000 digits, and what its sign is.
inline bool is_overflow(const Integer& value) {
  return !value.is_small() && value.bit_width() > 3 * limits::intermediate_bits;
}

/// Negative numbers count as in two's complement.
Integer exclusive_or(const Integer& a, const Integer& b);

// All of these look at the values appended so far, and may throw Undefined.

/// At the expression's own scale.
Integer evaluate(const Expr& expr, const Values& values);
std::string_view evaluate_text(const Expr& expr, const Values& values);
Element evaluate_element(const Expr& expr, const Values& values);
/// Of a list, however nested, or of a bag.
const Tally& evaluate_tally(const Expr& list, const Values& values);
/// The values at `scale` that lie in the range.
Interval evaluate(const Range& range, const Values& values, int scale = 0);

struct Repetitions {
  Interval count;  ///< One value unless the extent is ranged. A negative count is invalid.
  std::int64_t first_index = 1;
};
Repetitions evaluate(const Extent& extent, const Values& values);

/// Whether the requirement holds. If not, its index is left at the first value for which it fails.
bool holds(const Requirement& requirement, Values& values);
void perform(const Assignment& assignment, const Syntax& syntax, Values& values);
/// What tells the repetitions of a block with `distinct(x, y)` apart.
std::string key_of(const std::vector<Expr>& keys, const Values& values);

/// Where a variable, with or without subscripts, is kept.
struct Place {
  Id variable = 0;
  std::size_t level = 0;     ///< Past the column's last level for a single value.
  std::size_t position = 0;  ///< Among the lists of that level, or the values.
  std::optional<std::size_t> character;
  std::optional<Slice> part;  ///< Of a slice: its characters, or its positions in the next level.
};
Place locate(const Expr& reference, const Values& values);
/// All the numbers or texts at that place, as positions in their column.
Slice values_at(const Place& place, const Values& values);

/// Why a text is not one of those that an option stands for.
struct Mismatch {
  Interval lengths;              ///< Those that the option allows.
  const Piece* piece = nullptr;  ///< The one that does not match; none if the length is wrong.
  std::size_t offset = 0;
};
std::optional<Mismatch> mismatch(const Option& option, std::string_view text, const Values& values);
inline bool matches(const Option& option, std::string_view text, const Values& values) {
  return !mismatch(option, text, values);
}
/// Of the texts that the option stands for; empty if there are none.
Interval lengths_of(const Option& option, const Values& values);
/// How long a piece is in a text that is `spare` characters longer than the option's shortest.
std::size_t length_of(const Piece& piece, std::size_t spare, const Values& values);

}  // namespace judge::input
