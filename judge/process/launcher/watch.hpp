#pragma once

#include "process/launcher/stage.hpp"

namespace judge::process {

/// Carries out one `run` message, answering the judge's other messages meanwhile.
Outcome watch_run(Stage& stage, Message order);

}  // namespace judge::process
