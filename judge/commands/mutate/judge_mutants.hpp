#pragma once

#include <vector>

#include "commands/mutate/case_queue.hpp"
#include "commands/mutate/mutant_builder.hpp"

namespace judge::commands::mutate {

/// A mutant that passes every case.
struct SurvivingMutant {
  std::size_t number = 0;
  grade::BuiltSolution built;
};

/// Takes the mutants that are not reached yet through the cases, until the deadline, and sets their status.
/// Most die in a batch. Only the rest get a build of their own, so a survivor is always an ordinary program.
std::vector<SurvivingMutant> judge_mutants(const grade::Context& context, const MutantBuilder& builder,
                                           CaseQueue& cases, std::vector<Mutant>& mutants,
                                           Clock::time_point deadline, Observer& observer);

}  // namespace judge::commands::mutate
