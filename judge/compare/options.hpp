#pragma once

#include <optional>
#include <string_view>

#include "base/error.hpp"

namespace judge::compare {

enum class Mode { tokens, lines, exact, unordered_lines, unordered_tokens };

struct Options {
  Mode mode = Mode::tokens;
  std::optional<double> tolerance;  ///< Absolute or relative, whichever is kinder.
  bool ignore_case = false;
};

std::string_view to_string(Mode mode);  ///< "tokens", "unordered-lines", ...
/// Throws an Error that lists the modes.
Mode parse_mode(std::string_view name, const Location& where = {});
/// Reads "1e-6" or "0.001". Throws an Error unless it is a finite number, zero or more.
double parse_tolerance(std::string_view text, const Location& where = {});

/// A warning if the tolerance is so large that it is probably a slip, else nothing.
std::optional<Warning> doubt_about(const Options& options);

}  // namespace judge::compare
