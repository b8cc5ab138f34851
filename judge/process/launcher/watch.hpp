#pragma once

#include "process/launcher/stage.hpp"

namespace judge::process {

/// Thrown when the launcher has nothing more to do.
struct Dismissed {
  bool judge_died = false;
};

/// The judge's next message, unless that is `quit` or there will be none.
Message next_order(const Channel& judge);

/// Carries out one `run` message, answering the judge's other messages meanwhile.
Outcome watch_run(Stage& stage, Message order);

}  // namespace judge::process
