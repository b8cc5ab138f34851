#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/observer.hpp"
#include "grade/grade_case.hpp"
#include "suite/shard.hpp"
#include "suite/solution_result.hpp"

namespace judge::suite {

struct SubmitRequest {
  std::vector<Solution> solutions;
  program::BuildOptions build;
  std::vector<std::string> globs;
  std::optional<Shard> shard;
  bool fail_fast = false;
  bool follow_up = false;  ///< For one solution: explain a crash, and keep a large input for shrinking.
  std::string first_case;  ///< Is run before the others, if there is one of this name.

  /// Hears of each solution's build.
  std::function<void(const program::Build&)> on_built;
  /// For one solution: hears the names of the cases once it has compiled, then each result in running order.
  std::function<void(const std::vector<std::string>&)> on_start;
  std::function<void(const grade::CaseResult&)> on_case;
};

struct SubmitResult {
  std::vector<SolutionResult> solution_results;
  fs::path shrinkable_input;  ///< The deciding case's, if `judge shrink` could make it smaller.
  std::optional<SubmitShard> shard;
};

SubmitResult submit(grade::Context& context, const SubmitRequest& request, Observer& observer);

ExitStatus exit_status_of(const SubmitResult& result);

}  // namespace judge::suite
