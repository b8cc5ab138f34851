#include "suite/scorecard.hpp"

#include <algorithm>

namespace judge::suite {
namespace {

// A checker that hangs would otherwise cost its whole limit on every case.
constexpr std::size_t most_judge_errors = 2;

}  // namespace

score::RunGrader grader_of(const grade::Context& context) {
  return [&context](const std::vector<std::string>& arguments, const std::string& input) {
    grade::Worker& worker = context.session.workers.first();
    const Tool& tool = *context.problem.scoring.grader;
    process::Command command = context.tools.command_of(worker, tool, "grader");
    command.argv.insert(command.argv.end(), arguments.begin(), arguments.end());
    command.input = Blob(input);
    const process::Result result = context.tools.run(worker, command);
    if (!result.succeeded()) throw grade::failure_of(grade::title_of(tool, "grader"), result);
    return result.output.text();
  };
}

grade::CaseResult not_run(const Case& test) {
  return {{.message = "not run after an earlier failure"}, test.name};
}

Scorecard::Scorecard(const Problem& problem, std::vector<std::size_t> order, bool fail_fast)
    : problem_(&problem),
      order_(std::move(order)),
      fail_fast_(fail_fast),
      positions_(problem.cases.size(), order_.size()),
      results_(problem.cases.size()),
      cutoff_(order_.size()) {
  for (std::size_t position = 0; position < order_.size(); ++position)
    positions_[order_[position]] = position;
}

std::vector<std::string> Scorecard::case_names() const {
  std::vector<std::string> names;
  names.reserve(order_.size());
  for (const std::size_t test : order_) names.push_back(problem_->cases[test].name);
  return names;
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
  if (shown_ >= cutoff_ || results_[order_[shown_]].name.empty()) return nullptr;
  return &results_[order_[shown_++]];
}

bool Scorecard::passed_every_case() const {
  for (std::size_t test = 0; test < results_.size(); ++test) {
    if (results_[test].verdict != Verdict::accepted && !problem_->cases[test].reference_only) return false;
  }
  return true;
}

SolutionResult Scorecard::close(const grade::BuiltSolution& built, const score::RunGrader& run_grader) {
  if (built.compiled()) return close(built.solution.name, built.build.log, run_grader);
  const bool skipped = !built.unavailable.empty();
  return {.problem = problem_->name,
          .solution = built.solution.name,
          .total = {.verdict = skipped ? Verdict::skipped : Verdict::compile_error,
                    .message = skipped ? built.unavailable : built.build.log}};
}

SolutionResult Scorecard::close(const std::string& solution, const std::string& log,
                                const score::RunGrader& run_grader) {
  SolutionResult judged{.problem = problem_->name, .solution = solution};
  for (std::size_t position = cutoff_; position < order_.size(); ++position)
    results_[order_[position]] = not_run(problem_->cases[order_[position]]);
  judged.total = score::score_of(*problem_, {results_.begin(), results_.end()}, run_grader);
  if (judged.total.verdict != Verdict::skipped && judged.total.message.empty()) {
    judged.total.message = log;
  }

  const score::Score& total = judged.total;
  judged.lost_points = problem_->scoring.scheme == ScoringScheme::subtasks && passed_every_case() &&
                       total.score && total.max_score && score::falls_short(*total.score, *total.max_score);

  const std::vector<std::optional<double>> scores = std::exchange(judged.total.case_scores, {});
  for (std::size_t test = 0; test < results_.size(); ++test) {
    if (positions_[test] == order_.size()) continue;
    results_[test].points = test < scores.size() ? scores[test] : std::nullopt;
    judged.cases.push_back(std::move(results_[test]));
  }
  return judged;
}

}  // namespace judge::suite
