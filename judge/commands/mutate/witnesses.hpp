#pragma once

#include <vector>

#include "commands/mutate/survivor.hpp"

namespace judge::commands::mutate {

/// Makes the witnesses as small as the time allows.
void shrink_witnesses(const grade::Context& context, std::vector<Survivor>& survivors,
                      Clock::time_point deadline, Observer& observer);

/// A witness, and the mutants that it is kept for.
struct Remedy {
  grade::ReadyCase ready;
  std::vector<const Mutant*> kills;
};

/// A small set of the witnesses that kills every missed mutant. Each is tried on every survivor, which may
/// prove a few more wrong.
std::vector<Remedy> choose_remedies(const grade::Context& context, std::vector<Survivor>& survivors,
                                    Clock::time_point deadline, Observer& observer);

}  // namespace judge::commands::mutate
