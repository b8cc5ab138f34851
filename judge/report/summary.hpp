#pragma once

#include <vector>

#include "report/terminal.hpp"
#include "suite/solution_result.hpp"

namespace judge::report {

/// One solution's subtasks, if any, then its verdict with the totals.
void print_summary(Terminal& terminal, const suite::SolutionResult& judged);
/// A row for each solution, then how many were accepted.
void print_ranking(Terminal& terminal, const std::vector<suite::SolutionResult>& solution_results);

}  // namespace judge::report
