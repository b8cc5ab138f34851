#include "suite/solution_result.hpp"

#include <algorithm>

namespace judge::suite {

const grade::CaseResult* SolutionResult::deciding_case() const {
  const grade::CaseResult* first_failure = nullptr;
  for (const grade::CaseResult& result : cases) {
    if (!is_failure(result.verdict)) continue;
    if (result.verdict == total.verdict) return &result;
    if (first_failure == nullptr) first_failure = &result;
  }
  return first_failure;
}

ExitStatus exit_status_of(const SolutionResult& judged) {
  const auto is_fault = [](const grade::CaseResult& result) {
    return result.verdict == Verdict::judge_error;
  };
  if (std::any_of(judged.cases.begin(), judged.cases.end(), is_fault)) return ExitStatus::could_not_judge;
  const score::Score& total = judged.total;
  // A package's grader may call a solution accepted that won only some subtasks.
  const bool falls_short =
      total.score && total.max_score && *total.score < *total.max_score && judged.deciding_case() != nullptr;
  return std::max(exit_status_of(total.verdict),
                  falls_short || judged.lost_points ? ExitStatus::found_failure : ExitStatus::fine);
}

}  // namespace judge::suite
