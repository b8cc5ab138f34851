#pragma once

#include "base/units.hpp"

namespace judge::process {

/// What one run may use, children included. Reaching a limit exactly is allowed.
struct Limits {
  Duration cpu_time = std::chrono::seconds(10);  ///< User plus system time.
  /// Time on the clock, not counting waits for a free core. Zero stands for twice `cpu_time` and a second.
  Duration wall_time{};
  ByteSize memory = ByteSize::mebibytes(1024);  ///< Peak resident size. The stack may use all of it.
  ByteSize output = ByteSize::mebibytes(256);   ///< Standard output, and each file that is written.
  int processes = 32;                           ///< Alive at one time. Threads are not counted.
};

}  // namespace judge::process
