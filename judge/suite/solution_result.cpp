#include "suite/solution_result.hpp"

#include <algorithm>

namespace judge::suite {

const grade::CaseResult* Judgement::deciding_case() const {
  const grade::CaseResult* first_failure = nullptr;
  for (const grade::CaseResult& result : cases) {
    if (!is_failure(result.verdict)) continue;
    if (result.verdict == standing.verdict) return &result;
    if (first_failure == nullptr) first_failure = &result;
  }
  return first_failure;
}

Outcome outcome_of(const Judgement& judgement) {
  const auto is_fault = [](const grade::CaseResult& result) {
    return result.verdict == Verdict::judge_error;
  };
  if (std::any_of(judgement.cases.begin(), judgement.cases.end(), is_fault)) return Outcome::could_not_judge;
  const score::Standing& standing = judgement.standing;
  // A package's grader may call a solution accepted that won only some subtasks.
  const bool falls_short = standing.score && standing.max_score && *standing.score < *standing.max_score &&
                           judgement.deciding_case() != nullptr;
  return std::max(outcome_of(standing.verdict),
                  falls_short || judgement.lost_points ? Outcome::found_failure : Outcome::fine);
}

}  // namespace judge::suite
