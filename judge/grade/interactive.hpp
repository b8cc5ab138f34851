#pragma once

#include "grade/execution.hpp"
#include "problem/problem.hpp"
#include "process/interaction.hpp"
#include "program/program.hpp"

namespace judge::grade {

struct Speakers {
  const program::Program& solution;
  const program::Program& interactor;
};

/// The verdict of whoever failed first. Throws a ProblemFault if that is the interactor itself.
Execution rule_on_interaction(const Problem& problem, const Speakers& speakers,
                              process::InteractionResult interaction, const process::Limits& limits);

}  // namespace judge::grade
