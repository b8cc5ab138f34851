#pragma once

#include <vector>

#include "input/draw/random.hpp"
#include "input/model/syntax.hpp"

namespace judge::input {

/// For a largest input: the bounds of every variable, with each single shape number held at the value it
/// should take. Where they compete, as under `h*w <= 1e6`, the first wins, or the last, or all share a common
/// cap.
std::vector<Interval> choose_targets(const Syntax& syntax, Random& random);

}  // namespace judge::input
