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

/// One solution's subtasks, if any, then its verdict with the totals.
void print_summary(Terminal& terminal, const suite::SolutionResult& judged);
/// A row for each solution, then how many were accepted.
void print_ranking(Terminal& terminal, const std::vector<suite::SolutionResult>& solution_results);

}  // namespace judge::report
