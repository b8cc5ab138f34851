#pragma once

#include <string>

#include "base/cancel.hpp"

namespace judge::cli {

/// Makes a closed pipe or a full quota a failed write, Ctrl-C an immediate exit with status 130, and a crash
/// or the end of the CPU time that the shell allows an exit with a message and status 2.
void take_over_signals();
/// From now on Ctrl-C, SIGTERM and SIGHUP request the cancellation. Work that takes no notice is cut off,
/// with the same status, within a second.
void interrupt_through(Cancellation& cancellation);

/// What those exits write to standard output, so that --json always gives a report. Call it at most once.
void set_fallback_reports(std::string if_interrupted, std::string if_failed);
/// A real report is about to be written.
void drop_fallback_reports();

}  // namespace judge::cli
