#pragma once

#include <optional>
#include <string>

#include "grade/built_solution.hpp"
#include "grade/ready_case.hpp"
#include "process/result.hpp"
#include "score/score.hpp"

namespace judge::grade {

/// How to run a solution. The defaults give a verdict that counts.
struct RunOptions {
  std::optional<Duration> time_limit;  ///< In place of the case's.
  double patience = 1;  ///< Lets it run on to this multiple of the limit. It is TLE all the same.
  bool confirm = true;  ///< A TLE that other jobs may have caused is run again, alone.
  bool warm = false;    ///< Allow a warm start. For searches only: confirm a finding without it.
  bool explain = true;  ///< Work out the hint and the details of a failure.
};

using score::CaseOutcome;

/// One run of a solution, before its output is checked.
struct Execution {
  /// AC if it ended well, and the interactor, if any, was content. Otherwise the case's verdict.
  CaseOutcome outcome;
  process::Result result;
  Blob output;  ///< From standard output, the problem's named file, or the interactor's record.
  Duration time_limit{};
  std::string dialogue;  ///< The end of an interaction: "> " from the solution, "< " to it.

  bool ended_well() const { return outcome.verdict == Verdict::accepted; }
};

/// Runs a compiled solution once.
Execution execute(const Context& context, Worker& worker, const BuiltSolution& built, const ReadyCase& ready,
                  const RunOptions& run_options = {});

}  // namespace judge::grade
