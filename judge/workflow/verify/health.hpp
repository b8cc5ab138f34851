#pragma once

#include "workflow/ledger.hpp"
#include "workflow/verify/survey.hpp"

namespace judge::workflow {

/// Warnings that the cases are weaker than they look: bounds that none reaches, repeated inputs, one answer
/// for nearly all, no answer at all.
Findings weaknesses_of_cases(const grade::Grader& grader, const Ledger& ledger, const Survey& survey);

/// Warnings about a generator that prints something else each time, and a checker that accepts nonsense.
Findings weaknesses_of_tools(const grade::Grader& grader, const Ledger& ledger, const Survey& survey);

}  // namespace judge::workflow
