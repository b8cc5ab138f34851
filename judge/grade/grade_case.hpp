#pragma once

#include "grade/case_result.hpp"
#include "grade/context.hpp"

namespace judge::grade {

/// Judges any text as if a whole program had printed it. SKIP if there is nothing to judge it by.
CaseOutcome check_text(const Context& context, Worker& worker, const ReadyCase& ready, const Blob& output);
/// Checks a run's output. A ProblemFault becomes JE.
CaseResult conclude(const Context& context, Worker& worker, const BuiltSolution& built,
                    const ReadyCase& ready, const Execution& execution, const RunOptions& run_options = {});
/// `execute`, then `conclude`: the one way from a solution and a case to a verdict.
CaseResult grade_case(const Context& context, Worker& worker, const BuiltSolution& built,
                      const ReadyCase& ready, const RunOptions& run_options = {});

}  // namespace judge::grade
