#pragma once

#include <optional>

#include "input/draw/drawing.hpp"

namespace judge::input {

/// Makes a `require` hold, if need be by changing the elements and characters that it reads. Drawing again
/// would never meet a condition on each of 100,000 elements. Only values of the current repetition of
/// `block` are touched. False at a dead end.
bool satisfy(Drawing& drawing, const Requirement& requirement, std::optional<Id> block);

}  // namespace judge::input
