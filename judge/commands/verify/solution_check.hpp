#pragma once

#include <optional>
#include <string>
#include <vector>

#include "commands/verify/case_summary.hpp"
#include "suite/result_cache.hpp"
#include "suite/solution_result.hpp"

namespace judge::commands::verify {

/// One solution held against what is expected of it.
struct TrialResult {
  suite::SolutionResult judged;
  std::optional<std::string> unmet;                     ///< Why it is not as expected.
  std::vector<std::optional<suite::CachedResult>> records;  ///< By case; nothing for one that did not matter.
};

/// Judges each solution on the cases that matter to its expectation, running only what the result cache
/// lacks. The outcome is that of taking the cases one by one, whatever the number of workers.
std::vector<TrialResult> hold_trials(const grade::Context& context, const suite::ResultCache& result_cache,
                                     const std::vector<grade::BuiltSolution>& built_solutions,
                                     const CaseSummaries& summaries, Observer& observer);

}  // namespace judge::commands::verify
