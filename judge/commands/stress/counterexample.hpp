#pragma once

#include "commands/stress/stress.hpp"

// The last steps of `stress` and `shrink`.
namespace judge::commands::stress {

/// Runs the final input several times more, to see whether it always fails. If only the reference's answers
/// vary, the failure becomes JE.
void test_for_flakiness(const search::ReferenceComparison& comparison, Counterexample& counterexample);

/// A sentence if the reference fails on the input too, which suggests that it is invalid. Else empty.
std::string doubt_about_input(const search::ReferenceComparison& comparison,
                              const search::ComparisonResult& failure);
/// A sentence if a wrong answer may be just another right one. Else empty.
std::string doubt_about_answer(const search::ReferenceComparison& comparison,
                               const search::ComparisonResult& failure, bool is_brute_force);

/// Adds it to the problem's cases, and returns the case's name.
std::string save_as_case(const Problem& problem, const ShrinkRequest& request,
                         const search::ComparisonResult& failure);

}  // namespace judge::commands::stress
