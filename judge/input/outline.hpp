#pragma once

#include <string>
#include <vector>

#include "input/description.hpp"

namespace judge::input {

/// Something that can be turned up and down with an override: a single integer, or the length of a text.
struct Parameter {
  std::string name;
  Integer low;  ///< Both ends are as far as the other constraints allow.
  Integer high;
  bool is_shape = false;   ///< A count or a length, so that the input grows with it.
  bool is_length = false;  ///< Of a text.
  int depth = 0;           ///< Blocks around it; 0 at the top level.
};

/// The top-level integers and texts, and the shape numbers inside blocks, in the order written.
std::vector<Parameter> parameters(const Description& description);

struct NamedStyle {
  std::string name;  ///< "ascending", "path"
  Style style;
};

/// Plain uniform first, then one style for each mode that makes a difference to this description.
std::vector<NamedStyle> distinct_styles(const Description& description);

}  // namespace judge::input
