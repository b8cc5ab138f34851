#pragma once

#include <vector>

#include "report/terminal.hpp"
#include "suite/solution_result.hpp"

namespace judge::report {

struct CaseTotals {
  std::size_t passed = 0;
  std::size_t failed = 0;
  std::size_t unchecked = 0;
  std::size_t not_run = 0;
  const grade::CaseResult* slowest = nullptr;
  ByteSize memory;
};

CaseTotals totals_of(const suite::SolutionResult& judged);
/// "70", "70/100" or, without a score, nothing.
std::string score_text(std::optional<double> score, std::optional<double> max_score);
/// "large" for "large/full-1", and nothing for a name without a folder.
std::string_view group_of(std::string_view name);
/// The case that it fails on, or the first error of its build.
std::string remark_on(const suite::SolutionResult& judged);
/// "12 WA, 3 TLE"
std::string failure_counts(const std::vector<Verdict>& verdicts);
/// One solution's verdict with its counts, or how many of several got each verdict.
std::string headline_of(const std::vector<suite::SolutionResult>& solution_results);

/// One solution's subtasks, if any, then its verdict with the totals.
void print_summary(Terminal& terminal, const suite::SolutionResult& judged);
/// A row for each solution, then how many were accepted.
void print_ranking(Terminal& terminal, const std::vector<suite::SolutionResult>& solution_results);

}  // namespace judge::report
