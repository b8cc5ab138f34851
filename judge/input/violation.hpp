#pragma once

#include <string>

#include "base/error.hpp"

namespace judge::input {

enum class Layout {
  strict,   ///< Single spaces, LF after every line, numbers in their shortest form.
  lenient,  ///< Every constraint holds, but white space and the spelling of numbers are forgiven.
};

/// The first thing wrong with an input.
struct Violation {
  int line = 0;              ///< From 1.
  int column = 0;            ///< From 1, in bytes.
  std::string message;       ///< "a[3] = 9, expected 1..n (1..5)"
  std::string excerpt;       ///< The line, clipped, and a caret below it.
  bool only_layout = false;  ///< Lenient reading would accept the input.

  /// For reporting, with the name of the input's file or case.
  Error in(const fs::path& file) const;
};

}  // namespace judge::input
