#pragma once

#include <optional>

#include "input/description.hpp"
#include "problem/problem.hpp"

namespace judge {

/// Nothing if the problem has no `input_format`. Throws an Error for a mistake in it.
inline std::optional<input::Description> description_of(const Problem& problem) {
  if (!problem.input_format) return std::nullopt;
  return input::Description::parse(problem.input_format->text, problem.input_format->where);
}

}  // namespace judge
