#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "grade/grade_case.hpp"

namespace judge::suite {

/// Keeps results in the cache, under keys that cover all that they depend on, this build of the judge
/// included. Thread-safe.
class ResultCache {
 public:
  explicit ResultCache(const grade::Context& context);

  /// Nothing for a solution that has both passed and failed the case.
  std::optional<grade::CaseResult> recall(const Hash& fingerprint, Duration time_limit) const;
  /// Runs the solution now. A JE is not kept, nor a run that the machine may have spoiled.
  grade::CaseResult grade(grade::Worker& worker, const grade::BuiltSolution& built,
                          const grade::ReadyCase& ready, const grade::RunOptions& run_options) const;
  /// For a failure that was seen without this cache: a pass that it holds is then no longer believed.
  void contradict(grade::Worker& worker, const grade::BuiltSolution& built, const grade::ReadyCase& ready,
                  grade::CaseResult failure) const;

  using Lines = std::vector<std::string>;
  /// What `work` returns, now or when it last ran with this key.
  Lines remembered(Hasher key, const std::function<Lines()>& work) const;

 private:
  Hash key_of(const Hash& fingerprint, Duration time_limit) const;
  /// Sets `other_verdict` if the entry under this key disagrees.
  void compare_with_earlier(const Hash& key, grade::CaseResult& result) const;

  const grade::Context& context_;
  Hash judge_;
};

}  // namespace judge::suite
