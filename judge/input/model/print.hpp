#pragma once

#include <string>

#include "input/model/values.hpp"

namespace judge::input {

/// A whole input in strict form. Nothing is evaluated or checked: counts and lengths are those in `values`.
std::string print(const Syntax& syntax, const Values& values);

}  // namespace judge::input
