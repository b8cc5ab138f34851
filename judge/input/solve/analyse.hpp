#pragma once

#include "input/model/syntax.hpp"

namespace judge::input {

/// Works out what a freshly parsed description implies: shape numbers, bounds and guards.
/// Throws an Error if it plainly allows no input.
void analyse(Syntax& syntax);

/// The part of `analyse` to repeat after overrides.
void analyse_constraints(Syntax& syntax);

}  // namespace judge::input
