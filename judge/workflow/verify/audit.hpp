#pragma once

#include <vector>

#include "grade/grader.hpp"
#include "workflow/observer.hpp"
#include "workflow/verify/result.hpp"

namespace judge::workflow {

/// The part of one problem's verification that is to be done here.
struct Assignment {
  std::vector<std::size_t> solutions;  ///< Indices into the problem's.
  bool checks_cases = false;           ///< Validity, health and the lock.
  bool updates_lock = false;
  program::BuildOptions build;
};

VerifiedProblem audit(grade::Grader& grader, const Assignment& assignment, Observer& observer);

}  // namespace judge::workflow
