#pragma once

#include "suite/result_json.hpp"
#include "suite/shard.hpp"

namespace judge::suite {

/// What the `shard` field of a `submit` report needs of the problem: its scoring, groups and case names.
Json outline_json(const Problem& problem);
/// These throw a nlohmann exception or an Error if the report is damaged.
Problem outline_in(const Json& report);
std::vector<SolutionResult> results_in_shard(const Json& report);

}  // namespace judge::suite
