#pragma once

#include <optional>

namespace judge::compare {

enum class Mode { tokens, lines, exact, unordered_lines, unordered_tokens };

struct Options {
  Mode mode = Mode::tokens;
  std::optional<double> tolerance;  ///< Absolute or relative, whichever is kinder.
  bool ignore_case = false;
};

}  // namespace judge::compare
