#pragma once

#include "commands/stress/stress.hpp"

// The last steps of `stress` and `shrink`.
namespace judge::commands::stress {

/// Runs the final input several times more, to see whether it always fails. If only the reference's answers
/// vary, the failure becomes JE.
void test_for_flakiness(const search::ReferenceComparison& comparison, Counterexample& counterexample);

/// Writes the input, and its answer if it has one, into the cache. Returns the input's file.
fs::path keep_in_cache(const Cache& cache, const grade::ReadyCase& ready);

/// Adds it to the problem's cases, and returns the case's name.
std::string save_as_case(const Problem& problem, const ShrinkRequest& request,
                         const search::ComparisonResult& failure);

}  // namespace judge::commands::stress
