#pragma once

#include <string>
#include <string_view>

#include "base/error.hpp"
#include "input/model/expression.hpp"

namespace judge::input {

/// The text of a description or of overrides, and where the user wrote it.
struct Source {
  std::string text;
  Location start;

  std::string_view at(Span span) const {
    return std::string_view(text).substr(span.begin, span.end - span.begin);
  }
  std::string quote(Span span) const;  ///< On one line and clipped, for a message.
  Location locate(Span span) const;
  /// With the place, the line and a caret.
  Error error(Span span, const std::string& message, std::string hint = {}) const;
};

}  // namespace judge::input
