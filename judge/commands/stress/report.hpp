#pragma once

#include <string>
#include <vector>

#include "commands/commands.hpp"
#include "commands/stress/stress.hpp"

// The reports of `stress` and `shrink`.
namespace judge::commands::stress {

/// `replay` is a command that judges the solution on the counterexample. It may be empty.
void print(Terminal& terminal, const StressResult& result, const std::string& replay = {});

Json to_json(const StressResult& result);
/// For --html and --junit.
void describe(report::Document& document, const StressResult& result);
/// The same with the `shard` field. `run` tells this search from any other.
Json shard_json(const StressResult& result, const Hash& run);
/// The result of the whole search: the counts of all parts, and the finding that comes first.
StressResult stress_from_shards(const std::vector<Json>& reports);

}  // namespace judge::commands::stress
