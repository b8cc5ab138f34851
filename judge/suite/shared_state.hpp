#pragma once

#include <atomic>

#include "base/observer.hpp"
#include "grade/case_result.hpp"
#include "grade/context.hpp"

namespace judge::suite {

/// LeetCode runs all of a solution's cases in one process, so what one leaves in a global, static or class
/// variable is there for the next. This runs a case that passed again, after some others. Thread-safe.
class SharedStateCheck {
 public:
  SharedStateCheck(const grade::Context& context, Observer& observer)
      : context_(context), observer_(observer) {}

  /// The result that counts. Unless the problem's cases share a process, a failure is only a warning.
  grade::CaseResult check(grade::Worker& worker, const grade::BuiltSolution& built,
                          const grade::ReadyCase& ready, grade::CaseResult alone);

 private:
  const grade::Context& context_;
  Observer& observer_;
  std::atomic<bool> has_warned_ = false;
};

}  // namespace judge::suite
