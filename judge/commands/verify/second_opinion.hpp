#pragma once

#include <optional>

#include "commands/verify/solution_check.hpp"

namespace judge::commands::verify {

struct SecondOpinion {
  TrialResult trial;
  Finding warning;  ///< Says how the two trials differ.
};

/// A Kattis package does not say whether its jury ran Python on PyPy or on CPython. This judges on CPython a
/// submission whose `first` trial, on PyPy, was a surprise. Nothing unless it then does as expected.
std::optional<SecondOpinion> second_opinion(const grade::Context& context,
                                            const suite::ResultCache& result_cache,
                                            const grade::BuiltSolution& built, const TrialResult& first,
                                            const program::BuildOptions& build, Observer& observer);

}  // namespace judge::commands::verify
