#pragma once

#include <vector>

#include "suite/solution_result.hpp"

namespace judge::suite {

/// The results of the whole run, from those of each shard. Of the problem it needs only the outline.
std::vector<SolutionResult> join_shard_results(const Problem& problem,
                                               const std::vector<std::vector<SolutionResult>>& shards,
                                               const score::RunGrader& run_grader = {});

}  // namespace judge::suite
