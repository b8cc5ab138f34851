#pragma once

#include <vector>

#include "cli/invocation.hpp"

namespace judge::commands {

/// Reports the shards of a `verify` as that command would have reported the whole run.
int merge_verify(Invocation& invocation, const std::vector<Json>& reports);

}  // namespace judge::commands
