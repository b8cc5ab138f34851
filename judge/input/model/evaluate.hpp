#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

#include "input/model/values.hpp"

namespace judge::input {

/// A bad subscript, a zero divisor and the like. It makes the input invalid.
struct Undefined : std::runtime_error {
  Undefined(Span at, const std::string& message) : std::runtime_error(message), span(at) {}
  Span span;
};

// All of these look at the values appended so far, and may throw Undefined.

/// At the expression's own scale.
Integer evaluate(const Expr& expr, const Values& values);
/// The values at `scale` that lie in the range.
Interval evaluate(const Range& range, const Values& values, int scale = 0);

struct Repetitions {
  Interval count;  ///< One value unless the extent is ranged. A negative count is invalid.
  std::int64_t first_index = 1;
};
Repetitions evaluate(const Extent& extent, const Values& values);

/// Whether the requirement holds. If not, its index is left at the first value for which it fails.
bool holds(const Requirement& requirement, Values& values);

/// Whether the text is one of those that the option stands for.
bool matches(const Option& option, std::string_view text, const Values& values);

}  // namespace judge::input
