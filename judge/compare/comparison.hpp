#pragma once

#include <optional>

#include "compare/compare.hpp"
#include "compare/cursor.hpp"
#include "compare/unordered.hpp"

namespace judge::compare {

/// Two texts, each from its start, and how they are to be compared.
struct Comparison {
  Cursor expected;
  Cursor actual;
  Rules rules;
  std::optional<Unit> any_order;
};

std::optional<Difference> find_difference(const Comparison& comparison, Hints hints);

}  // namespace judge::compare
