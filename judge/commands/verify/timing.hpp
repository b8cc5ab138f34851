#pragma once

#include <optional>
#include <vector>

#include "commands/verify/result.hpp"

namespace judge::commands::verify {

/// One for each group that has cases, in case order.
std::vector<GroupTiming> timings_by_group(const Problem& problem, const suite::SolutionResult& judged);
TimingRole timing_role_of(const Expectation& expected, const VerifiedSolution& solution);

/// For an accepted solution above half the time limit, and a slow one that nearly passes.
std::optional<Finding> timing_warning(const VerifiedSolution& solution);

/// Three times the slowest accepted run, or twice if a slow solution would otherwise come close to passing;
/// rounded up to half a second. Nothing without an accepted solution.
std::optional<Duration> suggest_time_limit(const VerifiedProblem& problem);

}  // namespace judge::commands::verify
