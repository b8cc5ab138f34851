#pragma once

#include "base/files.hpp"
#include "process/launcher/pass.hpp"

namespace judge::process {

/// Loads the system call filter on this process and all its future children, as far as the kernel allows.
/// Returns the descriptor on which it asks about doubtful calls (see Mediator), if it can ask.
Descriptor load_filter(const Pass& pass, int landlock);

}  // namespace judge::process
