#pragma once

#include <vector>

#include "report/terminal.hpp"
#include "suite/solution_result.hpp"

namespace judge::report {

/// One solution's subtasks, if any, then its verdict with the totals.
void print_summary(Terminal& terminal, const suite::Judgement& judgement);
/// A row for each solution, then how many were accepted.
void print_standings(Terminal& terminal, const std::vector<suite::Judgement>& judgements);

}  // namespace judge::report
