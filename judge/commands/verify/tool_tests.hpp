#pragma once

#include "base/observer.hpp"
#include "commands/verify/validation.hpp"

namespace judge::commands::verify {

/// An error for each of the problem's tests of its validators and its checker that fails.
Findings run_tool_tests(const grade::Context& context, const Validation& validation, Observer& observer);

}  // namespace judge::commands::verify
