#pragma once

#include <vector>

#include "report/json.hpp"
#include "suite/shard.hpp"

/// The `shard` field of a `submit` report. Reading throws a nlohmann exception or an Error if it is damaged.
namespace judge::commands::submit {

Json to_json(const suite::SubmitShard& shard, const std::vector<suite::SolutionResult>& solution_results);

Problem outline_in(const Json& report);
/// With the checker's own scores, which `results` does not hold.
std::vector<suite::SolutionResult> solutions_in_shard(const Json& report);

}  // namespace judge::commands::submit
