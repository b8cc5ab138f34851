#pragma once

#include <mutex>
#include <vector>

#include "base/observer.hpp"
#include "grade/grade_case.hpp"

namespace judge::commands::mutate {

/// The problem's cases, run in the order that is likeliest to kill a mutant soon. Thread-safe.
class CaseQueue {
 public:
  /// Throws a ProblemFault if the reference fails a case.
  CaseQueue(const grade::Context& context, const grade::BuiltSolution& reference, Observer& observer);

  std::size_t size() const { return cases_.size(); }

  enum class Build {
    ordinary,
    batched,  ///< It is less optimised, so only a time far above the reference's counts, and its memory does
              ///< not.
  };
  struct Result {
    const Case* killer = nullptr;
    bool finished = true;  ///< False if the deadline came first.
  };
  Result run(grade::Worker& worker, const grade::BuiltSolution& mutant, Build build,
             Clock::time_point deadline);

 private:
  struct QueuedCase {
    grade::ReadyCase ready;
    Duration reference_time{};
    Hash reference_output;
    std::size_t kills = 0;
  };

  std::vector<QueuedCase*> likeliest_first();
  Verdict verdict_on(grade::Worker& worker, const grade::BuiltSolution& mutant, const QueuedCase& queued,
                     const grade::RunOptions& options) const;
  Result killed_at(QueuedCase& queued);

  const grade::Context& context_;
  std::vector<QueuedCase> cases_;
  bool warm_ = true;
  std::mutex mutex_;
};

}  // namespace judge::commands::mutate
