#pragma once

#include "process/bay.hpp"
#include "process/interaction.hpp"

namespace judge::process {

/// Runs an interaction to its end, each side in a bay of its own.
InteractionResult referee(const Interaction& interaction, Bay& solution_bay, Bay& interactor_bay,
                          const Cancellation& cancellation);

}  // namespace judge::process
