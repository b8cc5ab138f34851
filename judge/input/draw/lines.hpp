#pragma once

#include "input/draw/drawing.hpp"

namespace judge::input {

/// Fills `drawing.values` with a whole input. False if it gave up; `drawing.last_dead_end` then tells why.
/// Throws TooLarge.
bool draw_input(Drawing& drawing);

}  // namespace judge::input
