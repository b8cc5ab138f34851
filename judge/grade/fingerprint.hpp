#pragma once

#include "grade/context.hpp"

namespace judge::grade {

/// Covers all that the solution's output depends on.
Hash run_key(const Context& context, Worker& worker, const BuiltSolution& built, const ReadyCase& ready);
/// Covers all that the result of `grade_case` depends on, but for the time limit and the RunOptions.
Hash fingerprint(const Context& context, Worker& worker, const BuiltSolution& built, const ReadyCase& ready);

/// What a command runs on a problem.
struct RunSpec {
  std::vector<Solution> solutions;
  program::BuildOptions build;
  std::vector<std::size_t> cases;
  std::vector<Tool> tools;           ///< Besides the problem's own.
  std::vector<std::string> options;  ///< Whatever else decides the work, such as a seed.
};

/// Covers the same rules, for a whole run: equal in all its shards, whatever their machines and folders.
/// Builds nothing.
Hash identify_run(const Session& session, const Problem& problem, const RunSpec& run);

}  // namespace judge::grade
