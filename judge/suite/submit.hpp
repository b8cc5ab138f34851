#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/observer.hpp"
#include "grade/grade_case.hpp"
#include "suite/selection.hpp"
#include "suite/solution_result.hpp"

namespace judge::suite {

struct SubmitRequest {
  std::vector<Solution> solutions;
  program::BuildOptions build;
  std::vector<std::string> globs;
  std::optional<Shard> shard;
  bool fail_fast = false;
  std::string first_case;  ///< Is run before the others, if there is one of this name.
};

class SubmitObserver : public Observer {
 public:
  using Observer::Observer;

  virtual void solution_built(const program::Build& /*build*/) {}
  /// For a lone solution: the names of its cases once it has compiled, then each result in running order.
  virtual void cases_chosen(const std::vector<std::string>& /*names*/) {}
  virtual void case_judged(const grade::CaseResult& /*result*/) {}
};

struct SubmitResult {
  std::vector<SolutionResult> solution_results;
  fs::path shrinkable_input;  ///< The deciding case's, if `judge shrink` could make it smaller.
  std::optional<Shard> shard;
  Hash run;  ///< Set with `shard`, and the same in all parts.
};

SubmitResult submit(grade::Context& context, const SubmitRequest& request, SubmitObserver& observer);

ExitStatus exit_status_of(const SubmitResult& result);

}  // namespace judge::suite
