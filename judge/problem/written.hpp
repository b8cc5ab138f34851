#pragma once

#include <string>

#include "base/error.hpp"

namespace judge {

/// Text in a notation that another module parses, kept with its place so that errors can point into it.
struct Written {
  std::string text;
  Location where;  ///< Of the first character. Further lines of a block start in the same column.
};

}  // namespace judge
