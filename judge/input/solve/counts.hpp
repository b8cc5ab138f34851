#pragma once

#include <optional>

#include "input/model/syntax.hpp"

namespace judge::input {

/// The description with each `count(a, x)` that a `require` takes over numbers written as a sum of one term
/// for each element, which drawing can meet in a list of any length. Nothing if there is no such count. It
/// means the same, but gives other inputs for a seed.
std::optional<Syntax> with_counts_as_sums(const Syntax& syntax);

}  // namespace judge::input
