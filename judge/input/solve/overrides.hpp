#pragma once

#include "input/model/syntax.hpp"

namespace judge::input {

/// Narrows an analysed description by overrides such as "n=max a=1..9". Throws an Error that points into
/// them.
void apply_overrides(Syntax& syntax, const Source& overrides);

}  // namespace judge::input
