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

  std::optional<grade::CaseResult> recall(const Hash& fingerprint, Duration time_limit) const;
  /// Runs the solution now. A JE is not kept.
  grade::CaseResult grade(grade::Worker& worker, const grade::BuiltSolution& built,
                          const grade::ReadyCase& ready, const grade::RunOptions& run_options) const;

  using Lines = std::vector<std::string>;
  /// What `work` returns, now or when it last ran with this key.
  Lines remembered(Hasher key, const std::function<Lines()>& work) const;

 private:
  Hash key_of(const Hash& fingerprint, Duration time_limit) const;

  const grade::Context& context_;
  Hash judge_;
};

}  // namespace judge::suite
