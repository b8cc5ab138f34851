#pragma once

#include <string>
#include <vector>

#include "commands/commands.hpp"
#include "commands/stress/stress.hpp"

// The reports of `stress` and `shrink`.
namespace judge::commands::stress {

/// Commands to paste, which may be empty.
struct NextSteps {
  std::string replay;        ///< Judges the solution on the counterexample.
  std::string debug;         ///< Runs it on that.
  bool fits_screen = false;  ///< The failure is cut so that the whole report stays in sight.
};

void print(Terminal& terminal, const StressResult& result, const NextSteps& next = {});
/// The paragraphs that say what was tried, painted for this terminal.
std::vector<std::string> account_of(const Terminal& terminal, const StressResult& result);

Json to_json(const StressResult& result);
/// For --html and --junit.
void describe(report::Document& document, const StressResult& result);
/// The same with the `shard` field. `run` tells this search from any other.
Json shard_json(const StressResult& result, const Hash& run);
/// The result of the whole search: the counts of all parts, and the finding that comes first.
StressResult stress_from_shards(const std::vector<Json>& reports);

}  // namespace judge::commands::stress
