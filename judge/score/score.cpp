#include "score/score.hpp"

#include <algorithm>
#include <cmath>

#include "score/group_tree.hpp"
#include "score/subtasks.hpp"

namespace judge::score {

bool falls_short(double score, double target) {
  return score < target - 1e-9 * std::max(1.0, std::abs(target));
}

Score score_of(const Problem& problem, const std::vector<CaseOutcome>& outcomes,
               const RunGrader& run_grader) {
  if (problem.scoring.scheme == ScoringScheme::graders) {
    return score_by_graders(problem, outcomes, run_grader);
  }
  return score_by_subtasks(problem, outcomes);
}

MootCases::MootCases(const Problem& problem)
    : problem_(&problem), moot_from_(problem.groups.size(), problem.cases.size()) {}

void MootCases::record(std::size_t case_index, Verdict verdict) {
  const Case& test = problem_->cases[case_index];
  if (!is_failure(verdict) || test.reference_only || test.group >= moot_from_.size()) return;
  if (problem_->scoring.scheme == ScoringScheme::graders) {
    record_in_tree(case_index);
  } else {
    record_in_subtasks(case_index);
  }
}

// Earlier cases stay wanted, since one of them may be the first failure.
void MootCases::record_in_subtasks(std::size_t case_index) {
  const std::size_t failed = problem_->cases[case_index].group;
  for (std::size_t index = 0; index < problem_->groups.size(); ++index) {
    const Group& group = problem_->groups[index];
    if (!is_subtask(group)) continue;
    const std::vector<std::size_t> needed = prerequisites_of(*problem_, index);
    const bool lost = index == failed ? group.aggregation != Aggregation::sum
                                      : std::binary_search(needed.begin(), needed.end(), failed);
    if (lost) moot_from_[index] = std::min(moot_from_[index], case_index + 1);
  }
}

void MootCases::record_in_tree(std::size_t case_index) {
  const std::vector<Case>& cases = problem_->cases;
  std::size_t next = case_index + 1;  // The first case after the child that failed.
  for (std::optional<std::size_t> group = cases[case_index].group; group;
       group = problem_->groups[*group].parent) {
    const GraderRules& rules = problem_->groups[*group].grader;
    if (rules.stop_at_failure) moot_from_[*group] = std::min(moot_from_[*group], next);
    if (!fails_with_any_child(rules)) return;
    while (next < cases.size() && lies_within(*problem_, cases[next].group, *group)) ++next;
  }
}

bool MootCases::contains(std::size_t case_index) const {
  for (std::optional<std::size_t> group = problem_->cases[case_index].group;
       group && *group < moot_from_.size(); group = problem_->groups[*group].parent) {
    if (case_index >= moot_from_[*group]) return true;
  }
  return false;
}

}  // namespace judge::score
