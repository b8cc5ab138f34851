#pragma once

#include "commands/verify/case_summary.hpp"
#include "suite/result_cache.hpp"

namespace judge::commands::verify {

/// Warnings that the cases are weaker than they look: bounds that none reaches, repeated inputs, one answer
/// for nearly all, no answer at all.
Findings weaknesses_of_cases(const grade::Context& context, const suite::ResultCache& result_cache,
                             const CaseSummaries& summaries);

/// Warnings about a generator that prints something else each time, and a checker that accepts nonsense.
Findings weaknesses_of_tools(const grade::Context& context, const suite::ResultCache& result_cache,
                             const CaseSummaries& summaries);

}  // namespace judge::commands::verify
