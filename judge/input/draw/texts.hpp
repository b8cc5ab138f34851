#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "input/draw/drawing.hpp"

namespace judge::input {

struct TextLimits {
  std::optional<Integer> longest;
  bool guarded = false;  ///< It is a single name's next value, so the guards on its length apply.
};

/// One text for the field's name. Nothing at a dead end.
std::optional<std::string> draw_text(Drawing& drawing, const Field& field, std::size_t name,
                                     const TextLimits& limits);

}  // namespace judge::input
