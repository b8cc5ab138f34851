#pragma once

#include "process/interaction.hpp"
#include "process/launcher_pool.hpp"

namespace judge::process {

/// Runs an interaction to its end, each side in a pool of its own.
InteractionResult run_interaction(const Interaction& interaction, LauncherPool& solution_pool,
                                  LauncherPool& interactor_pool, const Cancellation& cancellation);

}  // namespace judge::process
