#pragma once

#include <vector>

#include "report/json.hpp"
#include "workflow/submit_shard.hpp"

/// The `shard` field of a `submit` report. Reading throws a nlohmann exception or an Error if it is damaged.
namespace judge::report {

Json to_json(const workflow::SubmitShard& shard, const std::vector<workflow::Judgement>& judgements);

Problem outline_in(const Json& report);
/// With the checker's own scores, which `results` does not hold.
std::vector<workflow::Judgement> judgements_in_shard(const Json& report);

}  // namespace judge::report
