#pragma once

#include "base/files.hpp"
#include "process/launcher/filter_bypass.hpp"

namespace judge::process {

/// Loads the system call filter on this process and all its future children, as far as the kernel allows.
/// Returns the descriptor on which it asks about doubtful calls (see Supervisor), if it can ask.
Descriptor load_filter(const FilterBypass& bypass, int landlock);

}  // namespace judge::process
