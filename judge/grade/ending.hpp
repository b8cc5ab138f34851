#pragma once

#include "grade/execution.hpp"
#include "process/limits.hpp"
#include "program/program.hpp"

namespace judge::grade {

CaseOutcome over_time_limit(Duration limit);

/// The verdict that the way a run ended deserves: MLE, OLE, TLE or RE, in that order, or else AC.
/// `limits` are those that count, which may be below those it ran under.
CaseOutcome rule_on_ending(const program::Program& program, const process::Result& result,
                           const process::Limits& limits);

}  // namespace judge::grade
