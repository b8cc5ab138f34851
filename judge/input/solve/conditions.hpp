#pragma once

#include <string>

#include "input/model/syntax.hpp"

namespace judge::input {

/// Parses the description again with `require CONDITION` in it: within as few blocks as its names allow, and
/// there as early as they do. So it holds in each repetition, unless it is about their lists. The result is
/// yet to be analysed. A mistake is reported at `written` in `overrides`.
Syntax with_condition(const Syntax& syntax, const std::string& condition, const Source& overrides,
                      Span written);

}  // namespace judge::input
