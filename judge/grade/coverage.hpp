#pragma once

#include "grade/built_solution.hpp"

namespace judge::grade {

/// A copy whose runs fill in process::Result::coverage, or nothing where that cannot be had. C and C++ are
/// compiled once more for it, with the `options` that `built` had. It is slower than the original, so its
/// times and its failures count only once the original has repeated them.
std::optional<BuiltSolution> with_coverage(const Context& context, Worker& worker, const BuiltSolution& built,
                                           const program::BuildOptions& options = {});

}  // namespace judge::grade
