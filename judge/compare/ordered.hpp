#pragma once

#include <optional>

#include "compare/cursor.hpp"
#include "compare/rules.hpp"

namespace judge::compare {

/// Where two texts part: in each, the start of a token, a blank, or the end.
struct Mismatch {
  const char* expected = nullptr;
  const char* actual = nullptr;
};

std::optional<Mismatch> first_mismatch(Cursor expected, Cursor actual, const Rules& rules);

}  // namespace judge::compare
