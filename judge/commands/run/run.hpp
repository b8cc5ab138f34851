#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/exit_status.hpp"
#include "base/observer.hpp"
#include "grade/context.hpp"
#include "grade/execution.hpp"

namespace judge::commands::run {

enum class Action { run, debug, build_only };

struct RunRequest {
  Solution solution;
  program::BuildOptions build;
  const Case* test = nullptr;  ///< Gives the input, in place of standard input.
  Action action = Action::run;
  bool capture = false;  ///< Keep what it prints, in place of leaving it the terminal.
};

struct RunResult {
  std::string solution;
  std::string compiler_log;
  std::vector<std::string> command;  ///< Starts the built program. Empty after a compile error.
  std::string case_name;
  std::optional<Blob> answer;  ///< The case's, if it is written down.
  /// Absent if it was only built or debugged. The output is empty if the program had the terminal.
  std::optional<grade::Execution> execution;
};

/// Compiles a solution and runs it once: as a shell would, unless the problem has an interactor or files.
RunResult run_once(const grade::Context& context, const RunRequest& request, Observer& observer);

inline ExitStatus exit_status_of(const RunResult& result) {
  const bool failed = result.command.empty() || (result.execution && !result.execution->ended_well());
  return failed ? ExitStatus::found_failure : ExitStatus::fine;
}

}  // namespace judge::commands::run
