#pragma once

#include "base/cancel.hpp"

namespace judge::cli {

/// Makes a closed pipe or a full quota a failed write, and Ctrl-C an immediate exit with status 130.
void take_over_signals();
/// From now on Ctrl-C, SIGTERM and SIGHUP request the cancellation. A repeat, a second later, exits at once.
void interrupt_through(Cancellation& cancellation);

}  // namespace judge::cli
