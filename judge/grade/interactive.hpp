#pragma once

#include "grade/execution.hpp"
#include "problem/problem.hpp"
#include "process/interaction.hpp"
#include "program/program.hpp"

namespace judge::grade {

struct InteractingPrograms {
  const program::Program& solution;
  const program::Program& interactor;
};

/// The verdict of whoever failed first. Throws a ProblemFault if that is the interactor itself.
Execution rule_on_interaction(const Problem& problem, const InteractingPrograms& programs,
                              process::InteractionResult interaction, const process::Limits& limits);

}  // namespace judge::grade
