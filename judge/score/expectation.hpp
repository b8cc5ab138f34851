#pragma once

#include <optional>
#include <string>
#include <vector>

#include "score/score.hpp"

namespace judge::score {

/// For reports: "AC", "WA or TLE", "partial score".
std::string to_string(const Expectation& expected);

/// Why the result is not as expected ("expected TLE, got AC"), or nothing if it is.
std::optional<std::string> unmet_expectation(const Expectation& expected, const Problem& problem,
                                             const std::vector<CaseOutcome>& outcomes, const Score& total);

/// Whether, after a case has failed like this, the expectation needs even the cases that cannot change the
/// verdict or the score.
bool needs_moot_cases(const Expectation& expected, Verdict failure);

}  // namespace judge::score
