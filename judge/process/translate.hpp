#pragma once

// Between what callers see and what a launcher is told and tells.

#include "process/limits.hpp"
#include "process/result.hpp"
#include "process/wire/messages.hpp"

namespace judge::process {

inline Mode mode_of(const Command& command) { return command.confinement ? Mode::confined : Mode::free; }

/// For an ordinary start in the given working folder.
Request request_for(const Command& command, const Limits& limits, const fs::path& folder);
Request attached_request_for(const Command& command, ByteSize stack);
/// Makes it a warm start of that kind, and traced if the command is.
void add_server(Request& request, const Command& command, WarmStart kind);

/// All of the result but its output and files.
Result result_of(RunReport run_report, const Command& command);

}  // namespace judge::process
