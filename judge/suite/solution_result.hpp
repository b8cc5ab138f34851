#pragma once

#include <string>
#include <vector>

#include "base/exit_status.hpp"
#include "grade/case_result.hpp"

namespace judge::suite {

/// One solution on one problem.
struct SolutionResult {
  std::string problem;
  std::string solution;
  /// Its message is the compiler's log, or says why nothing could be judged.
  score::Score total;
  /// The selected cases, in case order; none after a compile error.
  std::vector<grade::CaseResult> cases;
  /// Every case of the problem is AC, yet a checker held back points of a subtask.
  bool lost_points = false;

  /// The first case with the solution's verdict, or else the first to fail. Null if none failed.
  const grade::CaseResult* deciding_case() const;
};

/// The solution's outcome, or that of a JE in any of its cases.
ExitStatus exit_status_of(const SolutionResult& judged);

}  // namespace judge::suite
