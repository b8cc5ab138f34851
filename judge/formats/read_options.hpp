#pragma once

#include "base/error.hpp"

namespace judge::formats {

struct ReadOptions {
  fs::path source;         ///< Picks its own tests and settings where a folder serves several problems.
  bool with_cases = true;  ///< False if they are about to be replaced. A package reads them all the same.
};

}  // namespace judge::formats
