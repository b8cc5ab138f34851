#pragma once

#include "input/model/syntax.hpp"

namespace judge::input {

/// Parses a description and checks its names, types and traits. Bounds and guards are left to `analyse`.
Syntax parse_syntax(Source source);

}  // namespace judge::input
