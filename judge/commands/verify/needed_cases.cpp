#include "commands/verify/needed_cases.hpp"

#include <algorithm>

#include "score/expectation.hpp"
#include "score/subtasks.hpp"

namespace judge::commands::verify {

bool is_reference(const Problem& problem, const Solution& solution) {
  return problem.reference && problem.reference->source.path == solution.source.path;
}

bool must_time_out(const Expectation& expected) {
  const std::vector<Verdict> only_timeout = {Verdict::time_limit};
  return expected.allowed == only_timeout ||
         std::any_of(expected.rules.begin(), expected.rules.end(),
                     [&](const CaseRule& rule) { return rule.required == only_timeout; });
}

bool is_narrow_timeout(const grade::CaseResult& result) {
  return result.verdict == Verdict::time_limit && !result.cut_short && result.patience > 1 &&
         result.cpu_time < scaled(result.time_limit, result.patience);
}

NeededCases::NeededCases(const Problem& problem, const Solution& solution)
    : problem_(&problem),
      expected_(&solution.expected),
      wants_all_(problem.policies.reference_passes_every_case && is_reference(problem, solution)),
      moot_(problem),
      last_wanted_in_(problem.groups.size(), problem.cases.size()),
      first_timeout_(problem.cases.size()) {}

void NeededCases::record(std::size_t test, const grade::CaseResult& result) {
  const Verdict verdict = result.verdict;
  // After a narrow timeout, a later case may yet show the solution to be slow by a safe margin.
  if (!is_failure(verdict) || is_narrow_timeout(result)) return;
  wants_all_ = wants_all_ || score::needs_moot_cases(*expected_, verdict);
  moot_.record(test, verdict);
  if (verdict == Verdict::time_limit) first_timeout_ = std::min(first_timeout_, test);

  // Without points at stake the verdict is settled. Failures other than a timeout are cheap, so the cases go
  // on to fill in the picture.
  if (verdict != Verdict::time_limit && !problem_->policies.group_stops_at_any_failure) return;
  const std::size_t group = problem_->cases[test].group;
  if (problem_->scoring.scheme == ScoringScheme::subtasks && !score::is_subtask(problem_->groups.at(group))) {
    last_wanted_in_[group] = std::min(last_wanted_in_[group], test);
  }
}

bool NeededCases::wants(std::size_t test) const {
  return wants_all_ || (!moot_.contains(test) && test <= last_wanted_in_.at(problem_->cases[test].group));
}

double NeededCases::patience(std::size_t test) const {
  return test <= first_timeout_ && must_time_out(*expected_) ? problem_->policies.slowness_margin : 1;
}

}  // namespace judge::commands::verify
