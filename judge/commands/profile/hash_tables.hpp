#pragma once

#include "commands/profile/collisions.hpp"
#include "grade/grade_case.hpp"

namespace judge::commands::profile {

/// The keys that collide in the standard tables of the solution's language. For C++, a small program asks the
/// same toolchain how its tables grow. The context must outlive the result.
FindCollisions collisions_for(const grade::Context& context, const grade::BuiltSolution& built,
                              const program::BuildOptions& options);

}  // namespace judge::commands::profile
