#pragma once

#include <vector>

#include "commands/commands.hpp"
#include "commands/verify/result.hpp"

namespace judge::commands::verify {

/// A row for each solution and a column for each group. Columns that do not fit go into further tables.
void print_groups_table(Terminal& terminal, const std::vector<VerifiedSolution>& solutions);

}  // namespace judge::commands::verify
