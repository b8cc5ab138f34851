#include "suite/shard.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "base/text.hpp"
#include "formats/folder.hpp"
#include "suite/scorecard.hpp"

namespace judge::suite {
namespace {

void add_source_file(Hasher& hasher, const fs::path& path) {
  std::error_code error;
  if (fs::is_regular_file(path, error)) hasher.add(Blob::of_file(path).hash());
  if (!fs::is_directory(path, error)) return;
  const formats::Listing listing = formats::list_folder(path);
  for (const fs::path& file : listing.files) add_source_file(hasher, file);
}

void add_tool_identity(Hasher& hasher, const Tool& tool) {
  add_source_file(hasher, tool.source.path);
  hasher.add(static_cast<std::uint64_t>(tool.protocol)).add(join(tool.arguments, "\n"));
}

void add_case_identity(Hasher& hasher, const Case& test) {
  hasher.add(test.name)
      .add(test.answer ? test.answer->hash() : Hash())
      .add(test.time_limit.value_or(Duration()).count());
  if (const auto* stored = std::get_if<Blob>(&test.input)) hasher.add(stored->hash());
  if (const auto* drawn = std::get_if<DrawnInput>(&test.input))
    hasher.add(drawn->seed).add(drawn->size).add(drawn->set.text);
  if (const auto* arguments = std::get_if<FunctionArguments>(&test.input)) hasher.add(arguments->json);
  if (const auto* printed = std::get_if<PrintedInput>(&test.input))
    add_tool_identity(hasher, printed->generator);
  if (test.checker_arguments) hasher.add(join(*test.checker_arguments, "\n"));
}

void add_rules(Hasher& hasher, const Problem& problem) {
  const compare::Options& options = problem.comparison;
  hasher.add(problem.time_limit.count()).add(problem.memory_limit.bytes).add(problem.output_limit.bytes);
  hasher.add(fmt::format("{} {} {} {}", compare::to_string(options.mode), options.tolerance.value_or(-1),
                         options.ignore_case, builtin_name(problem.checking)));
  hasher.add(problem.input_format ? problem.input_format->text : "");
  for (const Tool& checker : checker_programs(problem.checking)) add_tool_identity(hasher, checker);
  if (problem.interactor) add_tool_identity(hasher, *problem.interactor);
  hasher.add(join(problem.checker_arguments, "\n")).add(problem.io.read).add(problem.io.write);
  for (const Written& signature : problem.functions) hasher.add(signature.text);
  for (const auto& [language, factor] : problem.time_multipliers)
    hasher.add(fmt::format("{} {}", language, factor));
  if (problem.reference) add_source_file(hasher, problem.reference->source.path);
  for (const Group& group : problem.groups)
    hasher.add(fmt::format("{} {}", group.name, group.points.value_or(-1)));
}

SolutionResult join_one(const grade::Context& context, const std::vector<std::vector<SolutionResult>>& shards,
                        std::size_t built) {
  const Problem& problem = context.problem;
  std::unordered_map<std::string_view, const grade::CaseResult*> by_name;
  std::string log;
  for (const std::vector<SolutionResult>& shard : shards) {
    const SolutionResult& part = shard.at(built);
    const Verdict verdict = part.total.verdict;
    const bool unbuilt =
        verdict == Verdict::compile_error || (verdict == Verdict::skipped && !part.total.message.empty());
    if (unbuilt) return part;
    if (log.empty() && verdict != Verdict::judge_error) log = part.total.message;
    for (const grade::CaseResult& result : part.cases) by_name[result.name] = &result;
  }

  std::vector<std::size_t> order;
  for (std::size_t test = 0; test < problem.cases.size(); ++test) {
    if (by_name.contains(problem.cases[test].name)) order.push_back(test);
  }
  Scorecard card(problem, order, false);
  for (const std::size_t test : order) card.record(test, *by_name.at(problem.cases[test].name));
  return card.close(context, shards.front()[built].solution, log);
}

}  // namespace

Hash identify_run(const Problem& problem, const std::vector<std::size_t>& cases,
                  const std::vector<grade::BuiltSolution>& built_solutions,
                  const program::BuildOptions& build) {
  Hasher hasher;
  add_rules(hasher, problem);
  for (const std::size_t test : cases) add_case_identity(hasher, problem.cases[test]);
  for (const grade::BuiltSolution& built : built_solutions) {
    hasher.add(built.solution.name).add(built.solution.source.language);
    add_source_file(hasher, built.solution.source.path);
    for (const fs::path& file : built.build.files) add_source_file(hasher, file);
  }
  for (const std::string& flag : build.flags) hasher.add(flag);
  return hasher.add(std::uint64_t{build.debug}).finish();
}

Problem scoring_outline(const Problem& problem) {
  Problem outline{.name = problem.name, .scoring = problem.scoring, .groups = problem.groups};
  for (Group& group : outline.groups) group.constraints.reset();
  for (const Case& test : problem.cases) {
    outline.cases.push_back({.name = test.name,
                             .group = test.group,
                             .points = test.points,
                             .reference_only = test.reference_only});
  }
  return outline;
}

std::vector<SolutionResult> join_shard_results(const grade::Context& context,
                                               const std::vector<std::vector<SolutionResult>>& shards) {
  std::vector<SolutionResult> whole;
  for (std::size_t built = 0; built < shards.front().size(); ++built)
    whole.push_back(join_one(context, shards, built));
  return whole;
}

}  // namespace judge::suite
