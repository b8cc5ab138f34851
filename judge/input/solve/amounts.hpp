#pragma once

#include <cstddef>

#include "input/model/syntax.hpp"

namespace judge::input {

// Expressions for the quantities that guards are about.

/// One value of the field's name at that position; for text, its length.
Expr measure_of(const Syntax& syntax, const Field& field, std::size_t name);
/// One end of the option's range; for text, of its lengths.
Expr end_of(const Option& option, Round end);
/// At least as many as there are different values for one element of the field.
Expr capacity_of(const Field& field);
/// The values that the field holds each time: its names, or the elements of its array.
Expr elements_in(const Field& field, Round end);

}  // namespace judge::input
