#pragma once

#include <optional>
#include <string>

#include "compare/difference.hpp"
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

/// What a comparison, a checker or an interactor made of an output.
struct Ruling : score::CaseOutcome {
  std::string hint;
  std::optional<compare::Difference> difference;
};

/// One run of a solution, before its output is checked.
struct Execution {
  /// AC if it ended well, and the interactor, if any, was content. Otherwise the case's verdict.
  Ruling ruling;
  process::Result result;
  Blob output;  ///< From standard output, the problem's named file, or the interactor's record.
  Duration time_limit{};
  std::string dialogue;  ///< The end of an interaction: "> " from the solution, "< " to it.

  bool ended_well() const { return ruling.verdict == Verdict::accepted; }
};

/// Runs a compiled solution once.
Execution execute(const Context& context, Worker& worker, const BuiltSolution& built, const ReadyCase& ready,
                  const RunOptions& run_options = {});

}  // namespace judge::grade
