#pragma once

#include "base/observer.hpp"
#include "grade/grade_case.hpp"

namespace judge::suite {

/// The limit under which a jury's solutions are timed while the real one is unknown.
inline constexpr Duration provisional_time_limit = std::chrono::seconds(60);

Duration derive_time_limit(const DerivedTimeLimit& rule, Duration slowest_case);

/// If the package states no time limit, times the jury's solutions to find it. The times are cached.
/// Returns the slowest of them.
std::optional<Duration> time_the_jury(grade::Context& context, Observer& observer);
/// The same, with a note of the outcome.
void settle_time_limit(grade::Context& context, Observer& observer);

}  // namespace judge::suite
