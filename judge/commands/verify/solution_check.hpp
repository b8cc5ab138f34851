#pragma once

#include <vector>

#include "commands/verify/case_summary.hpp"
#include "commands/verify/result.hpp"
#include "suite/result_cache.hpp"

namespace judge::commands::verify {

/// Judges each solution on the cases that matter to its expectation, running only what the result cache
/// lacks. The outcome is that of taking the cases one by one, whatever the number of workers.
std::vector<VerifiedSolution> check_solutions(const grade::Context& context,
                                              const suite::ResultCache& result_cache,
                                              const std::vector<grade::BuiltSolution>& built_solutions,
                                              const CaseSummaries& summaries, Observer& observer);

}  // namespace judge::commands::verify
