#pragma once

#include "grade/grade_case.hpp"

namespace judge::suite {

/// If the input of a WA or an RE holds several tests, finds the one to blame and sets `failure.subtest`.
/// It runs the solution on the first so many of them, to see where each one's output ends. Gives up in
/// silence if that is slow, or if the solution does not answer them one by one.
void name_failing_subtest(const grade::Context& context, grade::Worker& worker,
                          const grade::BuiltSolution& built, const grade::ReadyCase& ready,
                          grade::CaseResult& failure);

}  // namespace judge::suite
