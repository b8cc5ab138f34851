#pragma once

#include "process/launcher/state.hpp"

namespace judge::process {

/// Carries out one `run` message, answering the judge's other messages meanwhile.
RunReport monitor_run(LauncherState& state, Message order);

}  // namespace judge::process
