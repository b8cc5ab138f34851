#pragma once

#include <vector>

#include "base/observer.hpp"
#include "commands/verify/result.hpp"
#include "grade/grade_case.hpp"

namespace judge::commands::verify {

/// The part of one problem's verification that is to be done here.
struct ProblemShare {
  std::vector<std::size_t> solutions;  ///< Indices into the problem's.
  bool checks_cases = false;           ///< Validity, health and the lock.
  bool updates_lock = false;
  program::BuildOptions build;
};

VerifiedProblem check_problem(grade::Context& context, const ProblemShare& share, Observer& observer);

}  // namespace judge::commands::verify
