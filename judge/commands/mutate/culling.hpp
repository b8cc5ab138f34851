#pragma once

#include <vector>

#include "commands/mutate/case_queue.hpp"
#include "commands/mutate/mutant_builder.hpp"
#include "commands/mutate/survivor.hpp"

namespace judge::commands::mutate {

/// Takes the mutants that are not reached yet through the cases, until the deadline, and sets their status.
/// Most die in a bundle. Only the rest get a build of their own, so a survivor is always an ordinary program.
std::vector<Survivor> cull(const grade::Context& context, const Subject& subject, Gauntlet& gauntlet,
                           std::vector<Mutant>& mutants, Clock::time_point deadline, Observer& observer);

}  // namespace judge::commands::mutate
