#include "commands/verify/second_opinion.hpp"

#include <fmt/format.h>

#include "suite/build_all.hpp"

namespace judge::commands::verify {

std::optional<SecondOpinion> second_opinion(const grade::Context& context,
                                            const suite::ResultCache& result_cache,
                                            const grade::BuiltSolution& built, const TrialResult& first,
                                            const program::BuildOptions& build, Observer& observer) {
  if (!first.unmet || !context.problem.policies.python_means_pypy_or_cpython ||
      built.language != "pypy") {
    return std::nullopt;
  }
  Solution solution = built.solution;
  solution.source.language = "python";
  const std::vector<grade::BuiltSolution> built_solutions =
      suite::build_all(context, {{solution, build, true}}, observer);
  if (!built_solutions.front().compiled()) return std::nullopt;

  const CaseSummaries summaries = summarize_cases(context, built_solutions, {}, observer);
  TrialResult trial =
      std::move(hold_trials(context, result_cache, built_solutions, summaries, observer).front());
  if (trial.unmet) return std::nullopt;
  return SecondOpinion{std::move(trial),
                       {.message = fmt::format("{} is as expected only on CPython; on PyPy: {}",
                                               solution.name, *first.unmet)}};
}

}  // namespace judge::commands::verify
