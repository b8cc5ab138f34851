#pragma once

#include "input/model/values.hpp"

namespace judge::input {

/// What is left of `range` for the next value of a single number, given the values before it. Only values
/// that surely lead to no valid input are cut, and only from the ends.
Interval trim(const Syntax& syntax, const Values& values, Id variable, Interval range);

}  // namespace judge::input
