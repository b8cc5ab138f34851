#pragma once

#include <string>
#include <vector>

#include "base/error.hpp"

namespace judge::commands::bundle {

struct Expansion {
  std::string text;
  std::vector<fs::path> headers;  ///< Those that it holds, in order.
};

/// A C or C++ source with each header in its place, if that lies beside the file that names it or in one of
/// the folders. An #include that a contest site would skip, as under `#ifdef LOCAL`, stays.
Expansion expand_includes(const fs::path& source, const std::vector<fs::path>& folders);

}  // namespace judge::commands::bundle
