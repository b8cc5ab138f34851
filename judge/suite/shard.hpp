#pragma once

#include <vector>

#include "grade/grade_case.hpp"
#include "suite/selection.hpp"
#include "suite/solution_result.hpp"

namespace judge::suite {

/// What one part of a sharded `submit` carries, so that the parts can be joined away from the problem.
struct SubmitShard {
  Shard shard;
  Hash run;
  Problem outline;
};

/// The same on any machine for the same cases, settings and sources.
Hash identify_run(const Problem& problem, const std::vector<std::size_t>& cases,
                  const std::vector<grade::BuiltSolution>& built_solutions,
                  const program::BuildOptions& build);

/// The problem with nothing but its name, its groups, its scoring and the names and worth of its cases.
Problem scoring_outline(const Problem& problem);

/// The results of the whole run, from those of each shard. `context` is made from the outline.
std::vector<SolutionResult> join_shard_results(const grade::Context& context,
                                               const std::vector<std::vector<SolutionResult>>& shards);

}  // namespace judge::suite
