#pragma once

#include "input/model/traits.hpp"

namespace judge::input {

/// Makes the `tree` of a field with one name in a block an ordinary trait on its list.
void take_as_parent_on_each_line(Traits& traits);

}  // namespace judge::input
