#pragma once

#include "commands/verify/solution_check.hpp"

namespace judge::commands::verify {

/// An error for each written answer that the reference does not reproduce, those of its own cases included,
/// and a warning if its output changes from run to run. `number` is its place among the summarized solutions.
Findings check_reference(const grade::Context& context, const suite::ResultCache& result_cache,
                         const CaseSummaries& summaries, const grade::BuiltSolution& reference,
                         std::size_t number, const suite::SolutionResult& judged);

}  // namespace judge::commands::verify
