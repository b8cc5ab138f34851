#pragma once

#include "grade/checking.hpp"

namespace judge::grade {

/// Calls the context's check function on the answer and on the output, and compares what it returns.
/// Throws a ProblemFault if it crashes, or rejects the answer.
CaseOutcome call_check_function(const Context& context, Worker& worker, const Check& check);

}  // namespace judge::grade
