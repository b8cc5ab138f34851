#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/invocation.hpp"
#include "cli/options.hpp"
#include "commands/commands.hpp"
#include "commands/stress/report.hpp"
#include "commands/submit/report.hpp"
#include "commands/verify/command.hpp"
#include "report/shard.hpp"
#include "suite/scorecard.hpp"
#include "suite/shard_json.hpp"

namespace judge::commands {
namespace {

int merge_submit(Invocation& invocation, const std::vector<Json>& reports) {
  std::vector<std::vector<suite::SolutionResult>> shards;
  shards.reserve(reports.size());
  for (const Json& part : reports) shards.push_back(suite::results_in_shard(part));
  const grade::Context context(invocation.session(), suite::outline_in(reports.front()));
  submit::SubmitReport text(invocation.terminal(), {});
  return submit::conclude_submit(
      invocation, context.problem,
      {suite::join_shard_results(context.problem, shards, suite::grader_of(context))}, text);
}

int merge_stress(Invocation& invocation, const std::vector<Json>& reports) {
  const auto result = stress::stress_from_shards(reports);
  return invocation.conclude(
      exit_status_of(result), [&] { return stress::to_json(result); },
      [&] { print(invocation.terminal(), result); }, result.error ? &*result.error : nullptr,
      [&](report::Document& document) { stress::describe(document, result); });
}

int run_merge(Invocation& invocation) {
  const std::vector<Json> reports = report::read_shards(invocation.arguments().operands());
  const std::string command = reports.front().at("command");
  try {
    if (command == "submit") return merge_submit(invocation, reports);
    if (command == "verify") return merge_verify(invocation, reports);
    if (command == "stress") return merge_stress(invocation, reports);
  } catch (const Json::exception& error) {
    throw Error(fmt::format("a shard's report is damaged: {}", error.what()), "run the shards again");
  }
  throw Error(fmt::format("`judge {}` has no shards to merge", command));
}

}  // namespace

Command merge_command() {
  return {
      .name = "merge",
      .operands = "REPORT.json...",
      .summary = "Join the JSON reports of shards into one report",
      .description =
          "Joins the reports that submit, verify or stress printed with --shard K/N --json into the report, "
          "the scores and the exit status of one whole run. Missing, repeated and mismatched shards are "
          "refused.",
      .fewest_operands = 1,
      .most_operands = Command::any_number,
      .groups = {option::report_group()},
      .examples = {{"judge merge 1.json 2.json", "Show the result of a run made in two parts"},
                   {"judge merge parts/*.json --html report.html", "Also write it as a page"}},
      .run = run_merge};
}

}  // namespace judge::commands
