#pragma once

#include <string>
#include <vector>

#include "process/command.hpp"
#include "process/limits.hpp"
#include "process/result.hpp"

namespace judge::process {

enum class Side { solution, interactor };

/// Two programs, each reading what the other writes. Each has a working folder of its own; their `input`,
/// `merge_errors`, `warm_start` and `tracing` are not used.
struct Interaction {
  Command solution;
  Limits solution_limits;  ///< Its wall limit does not count the interactor computing, or its long sleeps.
  Command interactor;
  Limits interactor_limits;  ///< Its wall limit is for each long sleep, and for its work after the solution.
  /// The interactor's exit codes after which the solution may finish; after any other end it is stopped.
  std::vector<int> accepting_codes = {0};
};

/// What one side wrote before the other next did.
struct Utterance {
  Side speaker = Side::solution;
  std::string text;
};

/// `first` follows cause and effect, not the clock: the interactor is first if it came to its end without
/// having been shown the solution's, so what it says holds whatever became of the solution. After a solution
/// that succeeded, either may be first. When both wait for each other, the solution ends first, as idle.
///
/// Writing to a side that has ended succeeds and is not delivered. An interactor that goes on writing to
/// nobody is stopped.
struct InteractionResult {
  Result solution;
  Result interactor;
  Side first = Side::solution;      ///< Who ended first.
  std::vector<Utterance> dialogue;  ///< The last few kilobytes that were delivered.
  bool dialogue_clipped = false;
  std::string undelivered;  ///< The start of what the interactor wrote after the solution had ended.
  Duration last_silence{};  ///< From the last message to the end of the solution.
};

}  // namespace judge::process
