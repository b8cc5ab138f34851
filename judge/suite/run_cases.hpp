#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/observer.hpp"
#include "grade/grade_case.hpp"

namespace judge::suite {

/// Some solutions on some cases. Callbacks name a solution by its index, and a case by its index in the
/// problem.
struct RunPlan {
  const std::vector<grade::BuiltSolution>& built_solutions;
  std::vector<std::size_t> cases;  ///< In the order in which to start them.
  std::string activity = "judging";

  /// Whether a pair still needs to be run; all do if this is empty. Never called during `record`.
  std::function<bool(std::size_t built, std::size_t test)> wanted;
  /// Called side by side. A ProblemFault becomes JE.
  std::function<grade::CaseResult(grade::Worker&, std::size_t built, const grade::ReadyCase&)> grade;
  /// Called for one result at a time, in no fixed order.
  std::function<void(std::size_t built, std::size_t test, const grade::CaseResult&)> record;
};

/// Runs every compiled solution on every case, on all workers. A case is prepared once and held only while it
/// is in use. One that several subtasks share is graded once for each solution.
void run_cases(const grade::Context& context, const RunPlan& plan, Observer& observer);

}  // namespace judge::suite
