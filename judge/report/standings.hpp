#pragma once

#include <vector>

#include "report/terminal.hpp"
#include "workflow/judgement.hpp"

namespace judge::report {

/// One solution's subtasks, if any, then its verdict with the totals.
void print_summary(Terminal& terminal, const workflow::Judgement& judgement);
/// A row for each solution, then how many were accepted.
void print_standings(Terminal& terminal, const std::vector<workflow::Judgement>& judgements);

}  // namespace judge::report
