#pragma once

#include "grade/context.hpp"

namespace judge::grade {

/// Covers all that the solution's output depends on.
Hash run_key(const Context& context, Worker& worker, const BuiltSolution& built, const ReadyCase& ready);
/// Covers all that the result of `grade_case` depends on, but for the time limit and the RunOptions.
Hash fingerprint(const Context& context, Worker& worker, const BuiltSolution& built, const ReadyCase& ready);

}  // namespace judge::grade
