#pragma once

#include <vector>

#include "commands/mutate/survivor.hpp"

namespace judge::commands::mutate {

/// Stress-tests the survivors, and gives each that fails a witness. All get the same inputs, so that each is
/// made and answered once, and a second run looks where the first did. False if the deadline cut it short.
bool pursue(const grade::Context& context, const MutateRequest& request, std::vector<Survivor>& survivors,
            Clock::time_point deadline, Observer& observer);

}  // namespace judge::commands::mutate
