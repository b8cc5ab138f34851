#pragma once

#include <optional>

namespace judge::compare {

/// How much the blanks between tokens matter.
enum class Spacing {
  free,   ///< Not at all.
  lines,  ///< Except at the end of a line or of the text.
  exact,
};

/// Whose way of reading and comparing numbers applies.
enum class Dialect { native, kattis, testlib };

/// Either bound is enough. A negative one is never met.
struct Tolerance {
  double absolute = -1;
  double relative = -1;
};

/// What makes two texts match. Every mode and built-in checker is a choice of these.
struct Rules {
  Spacing spacing = Spacing::free;
  bool ignore_case = false;
  std::optional<Tolerance> tolerance;
  Dialect dialect = Dialect::native;
  bool page_breaks_are_blank = true;  ///< Vertical tab and form feed.
};

}  // namespace judge::compare
