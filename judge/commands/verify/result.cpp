#include "commands/verify/result.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "commands/verify/timing.hpp"

namespace judge::commands::verify {
namespace {

void absorb(VerifiedProblem& whole, const VerifiedProblem& part) {
  // What stops a problem usually stops each of its parts.
  if (whole.error) return;
  if (part.error) {
    whole = part;
    return;
  }
  whole.solutions.insert(whole.solutions.end(), part.solutions.begin(), part.solutions.end());
  whole.findings.insert(whole.findings.end(), part.findings.begin(), part.findings.end());
  whole.lock_changes.insert(whole.lock_changes.end(), part.lock_changes.begin(), part.lock_changes.end());
  whole.lock = std::max(whole.lock, part.lock);
  whole.inputs_validated = whole.inputs_validated || part.inputs_validated;
  whole.time_limit = std::max(whole.time_limit, part.time_limit);
  whole.derived_from = std::max(whole.derived_from, part.derived_from);
  whole.runs += part.runs;
  whole.reused += part.reused;
}

void warn_of_lost_points(VerifiedProblem& problem, const VerifiedSolution& solution) {
  const score::Score& total = solution.judged.total;
  if (solution.expected != "AC" || solution.unmet || !total.score || !total.max_score) return;
  if (!score::falls_short(*total.score, *total.max_score)) return;
  problem.findings.push_back(
      {.message = fmt::format("{} is accepted with only {:g} of {:g} points", solution.judged.solution,
                              *total.score, *total.max_score)});
}

void warn_of_flakiness(VerifiedProblem& problem, const suite::SolutionResult& judged) {
  for (const grade::CaseResult& result : judged.cases) {
    // Time varies with the machine, and has a warning of its own.
    if (!result.other_verdict || result.other_verdict == Verdict::time_limit ||
        result.verdict == Verdict::time_limit)
      continue;
    problem.findings.push_back(
        {.test = result.name,
         .message = fmt::format("{} is flaky: it gets {} now, and got {} here before", judged.solution,
                                to_string(result.verdict), to_string(*result.other_verdict)),
         .hint = "look for uninitialised memory, a clock or an unseeded random number"});
    return;
  }
}

/// One warning for each reason.
void warn_of_skipped(VerifiedProblem& problem) {
  std::map<std::string, std::vector<std::string>> by_reason;
  for (const VerifiedSolution& solution : problem.solutions) {
    if (solution.skipped) by_reason[solution.judged.total.message].push_back(solution.judged.solution);
  }
  for (const auto& [reason, names] : by_reason) {
    problem.findings.push_back({.message = fmt::format("{} {} skipped: {}", join(names, ", "),
                                                       names.size() == 1 ? "is" : "are", reason)});
  }
}

}  // namespace

void add_overall_findings(VerifiedProblem& problem) {
  if (problem.error) return;
  std::sort(problem.solutions.begin(), problem.solutions.end(),
            [](const auto& left, const auto& right) { return left.position < right.position; });
  for (const VerifiedSolution& solution : problem.solutions) {
    if (auto warning = timing_warning(solution)) problem.findings.push_back(std::move(*warning));
    warn_of_lost_points(problem, solution);
    warn_of_flakiness(problem, solution.judged);
  }
  warn_of_skipped(problem);
  problem.suggested_time_limit = suggest_time_limit(problem);

  if (!std::all_of(problem.solutions.begin(), problem.solutions.end(),
                   std::mem_fn(&VerifiedSolution::skipped)))
    return;
  problem.findings.push_back(
      problem.inputs_validated
          ? Finding{.message = "there is no solution to judge, so only the inputs were checked"}
          : Finding{
                .severity = Severity::fault,
                .message = "nothing was checked: there is no solution to judge, description or validator"});
}

VerifyResult join_shards(const std::vector<VerifyResult>& parts) {
  std::map<std::size_t, VerifiedProblem> problems;
  for (const VerifyResult& part : parts) {
    for (const VerifiedProblem& problem : part.problems) {
      const auto [known, is_new] = problems.emplace(problem.position, problem);
      if (!is_new) absorb(known->second, problem);
    }
  }
  VerifyResult whole;
  for (auto& [position, problem] : problems)
    add_overall_findings(whole.problems.emplace_back(std::move(problem)));
  return whole;
}

ExitStatus exit_status_of(const VerifiedProblem& problem) {
  ExitStatus outcome = ExitStatus::fine;
  for (const Finding& finding : problem.findings) {
    if (finding.severity == Severity::fault) return ExitStatus::could_not_judge;
    if (finding.severity == Severity::error || problem.strict) outcome = ExitStatus::found_failure;
  }
  for (const VerifiedSolution& solution : problem.solutions) {
    // Polygon has a tag for solutions that are meant to break the checker.
    const bool is_expected_fault = solution.judged.total.verdict == Verdict::judge_error && !solution.unmet;
    if (solution.skipped || is_expected_fault) continue;
    if (exit_status_of(solution.judged) == ExitStatus::could_not_judge) return ExitStatus::could_not_judge;
    if (solution.unmet) outcome = ExitStatus::found_failure;
  }
  return outcome;
}

ExitStatus exit_status_of(const VerifyResult& result) {
  ExitStatus outcome = ExitStatus::fine;
  for (const VerifiedProblem& problem : result.problems) outcome = std::max(outcome, exit_status_of(problem));
  return outcome;
}

}  // namespace judge::commands::verify
