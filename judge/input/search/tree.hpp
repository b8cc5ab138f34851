#pragma once

#include "input/model/values.hpp"
#include "input/search/node.hpp"

namespace judge::input::search {

/// The tree of a valid input.
Node tree_of(const Syntax& syntax, const Rule& root, const Values& values);

}  // namespace judge::input::search
