#pragma once

#include <string>
#include <vector>

#include "report/json.hpp"
#include "report/terminal.hpp"
#include "workflow/stress.hpp"

// The reports of `stress` and `shrink`.
namespace judge::report {

/// `replay` is a command that judges the solution on the counterexample. It may be empty.
void print(Terminal& terminal, const workflow::StressResult& result, const std::string& replay = {});

Json to_json(const workflow::StressResult& result);
/// The same with the `shard` field. `run` tells this search from any other.
Json shard_json(const workflow::StressResult& result, const Hash& run);
/// The result of the whole search: the counts of all parts, and the finding that comes first.
workflow::StressResult stress_from_shards(const std::vector<Json>& reports);

}  // namespace judge::report
