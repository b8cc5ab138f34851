#include "workflow/scorecard.hpp"

#include <algorithm>

namespace judge::workflow {
namespace {

// A checker that hangs would otherwise cost its whole limit on every case.
constexpr std::size_t most_judge_errors = 2;

}  // namespace

Scorecard::Scorecard(const Problem& problem, const std::vector<std::size_t>& order, bool fail_fast)
    : problem_(&problem),
      order_(&order),
      fail_fast_(fail_fast),
      positions_(problem.cases.size(), order.size()),
      results_(problem.cases.size()),
      cutoff_(order.size()) {
  for (std::size_t position = 0; position < order.size(); ++position) positions_[order[position]] = position;
}

void Scorecard::record(std::size_t test, const grade::CaseResult& result) {
  results_[test] = result;
  const std::size_t position = positions_[test];
  if (fail_fast_ && is_failure(result.verdict)) cutoff_ = std::min(cutoff_, position + 1);
  if (result.verdict != Verdict::judge_error) return;
  faults_.insert(std::upper_bound(faults_.begin(), faults_.end(), position), position);
  if (faults_.size() >= most_judge_errors) cutoff_ = std::min(cutoff_, faults_[most_judge_errors - 1] + 1);
}

const grade::CaseResult* Scorecard::next_in_order() {
  if (shown_ >= cutoff_ || results_[(*order_)[shown_]].name.empty()) return nullptr;
  return &results_[(*order_)[shown_++]];
}

Judgement Scorecard::close(const grade::Grader& grader, const grade::Entrant& entrant) {
  Judgement judgement{.problem = problem_->name, .solution = entrant.solution.name};
  if (!entrant.compiled()) {
    const bool skipped = !entrant.unavailable.empty();
    judgement.standing.verdict = skipped ? Verdict::skipped : Verdict::compile_error;
    judgement.standing.message = skipped ? entrant.unavailable : entrant.build.log;
    return judgement;
  }

  for (std::size_t position = cutoff_; position < order_->size(); ++position) {
    grade::CaseResult& result = results_[(*order_)[position]] = {};
    result.name = problem_->cases[(*order_)[position]].name;
    result.message = "not run after an earlier failure";
  }
  judgement.standing = grader.standing(grader.session().workers.first(), results_);
  if (judgement.standing.message.empty()) judgement.standing.message = entrant.build.log;

  const std::vector<std::optional<double>> scores = std::exchange(judgement.standing.case_scores, {});
  for (std::size_t test = 0; test < results_.size(); ++test) {
    if (positions_[test] == order_->size()) continue;
    judgement.cases.push_back(std::move(results_[test]));
    judgement.standing.case_scores.push_back(test < scores.size() ? scores[test] : std::nullopt);
  }
  return judgement;
}

}  // namespace judge::workflow
