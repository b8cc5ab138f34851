#pragma once

#include "input/infer/match.hpp"

namespace judge::input::infer {

struct ShapeSearch {
  std::optional<Shape> shape;
  /// If there is none: the sample, and the place among its lines, that defeated the shape that got furthest.
  std::size_t sample = 0;
  std::size_t line = 0;
};

/// The simplest shape that fits all the samples. Its variables have no names. The work is bounded.
ShapeSearch search_shape(const std::vector<SampleLines>& samples);

}  // namespace judge::input::infer
