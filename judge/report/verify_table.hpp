#pragma once

#include <vector>

#include "report/terminal.hpp"
#include "workflow/verify/result.hpp"

namespace judge::report {

/// A row for each solution and a column for each group. Columns that do not fit go into further tables.
void print_groups_table(Terminal& terminal, const std::vector<workflow::VerifiedSolution>& solutions);

}  // namespace judge::report
