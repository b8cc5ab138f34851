#pragma once

#include <optional>
#include <string>

#include "base/exit_status.hpp"
#include "base/observer.hpp"
#include "grade/session.hpp"
#include "problem/solution.hpp"

namespace judge::commands::run {

struct RunRequest {
  Solution solution;
  program::BuildOptions build;
  ByteSize memory_limit;  ///< Sizes the stack and a runtime's heap.
  bool capture = false;   ///< Keep what it prints, in place of leaving it the terminal.
};

struct RunResult {
  std::string solution;
  std::string compiler_log;
  std::optional<process::Result> run;  ///< Absent after a compile error.
};

/// Compiles a solution and runs it once, as a shell would.
RunResult run_once(grade::Session& session, const RunRequest& request, Observer& observer);

inline ExitStatus exit_status_of(const RunResult& result) {
  return result.run && result.run->succeeded() ? ExitStatus::fine : ExitStatus::found_failure;
}

}  // namespace judge::commands::run
