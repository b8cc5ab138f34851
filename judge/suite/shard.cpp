#include "suite/shard.hpp"

#include <unordered_map>

#include "suite/scorecard.hpp"

namespace judge::suite {
namespace {

SolutionResult join_one(const Problem& problem, const std::vector<std::vector<SolutionResult>>& shards,
                        std::size_t solution, const score::RunGrader& run_grader) {
  std::unordered_map<std::string_view, const grade::CaseResult*> by_name;
  std::string log;
  for (const std::vector<SolutionResult>& shard : shards) {
    const SolutionResult& part = shard.at(solution);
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
  return card.close(shards.front()[solution].solution, log, run_grader);
}

}  // namespace

std::vector<SolutionResult> join_shard_results(const Problem& problem,
                                               const std::vector<std::vector<SolutionResult>>& shards,
                                               const score::RunGrader& run_grader) {
  std::vector<SolutionResult> whole(shards.front().size());
  for (std::size_t solution = 0; solution < whole.size(); ++solution)
    whole[solution] = join_one(problem, shards, solution, run_grader);
  return whole;
}

}  // namespace judge::suite
