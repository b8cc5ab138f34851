#pragma once

#include "commands/profile/collisions.hpp"
#include "grade/grader.hpp"

namespace judge::commands::profile {

/// The keys that collide in the standard tables of the solution's language. For C++, a small program asks the
/// same toolchain how its tables grow. The grader must outlive the result.
FindCollisions collisions_for(const grade::Grader& grader, const grade::BuiltSolution& built,
                              const program::BuildOptions& options);

}  // namespace judge::commands::profile
