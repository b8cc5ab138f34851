#pragma once

#include <array>

namespace judge::process {

/// What becomes a program's descriptors 0, 1 and 2.
using Streams = std::array<int, 3>;

}  // namespace judge::process
