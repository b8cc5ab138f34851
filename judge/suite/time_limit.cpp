#include "suite/time_limit.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "grade/fingerprint.hpp"
#include "suite/build_all.hpp"
#include "suite/result_cache.hpp"
#include "suite/run_cases.hpp"
#include "suite/selection.hpp"

namespace judge::suite {
namespace {

grade::CaseResult timed(const grade::Context& context, const ResultCache& result_cache, grade::Worker& worker,
                        const grade::BuiltSolution& built, const grade::ReadyCase& ready) {
  const auto known =
      result_cache.recall(grade::fingerprint(context, worker, built, ready), provisional_time_limit);
  if (known) return *known;
  return result_cache.grade(worker, built, ready, {.time_limit = provisional_time_limit, .confirm = false});
}

}  // namespace

Duration derive_time_limit(const DerivedTimeLimit& rule, Duration slowest_case) {
  const Duration wanted = scaled(slowest_case, rule.multiplier);
  return rule.resolution *
         std::max<Duration::rep>(1, (wanted + rule.resolution - Duration(1)) / rule.resolution);
}

std::optional<Duration> time_the_jury(grade::Context& context, Observer& observer) {
  const Problem& problem = context.problem;
  if (!problem.derived_time_limit) return std::nullopt;

  std::vector<BuildRequest> entries;
  for (const Solution& solution : problem.solutions) {
    if ((solution.sets_time_limit || !solution.timed_cases.empty()) &&
        context.session.builder.recognises(solution.source)) {
      entries.push_back({solution, {}, true});
    }
  }
  std::vector<grade::BuiltSolution> built_solutions = build_all(context, entries, observer);
  std::erase_if(built_solutions, [](const grade::BuiltSolution& built) { return !built.compiled(); });
  if (built_solutions.empty()) {
    observer.warn({{problem.folder},
                   fmt::format("no time limit is stated and no accepted solution runs here, so {} is used; "
                               "--time-limit sets another",
                               to_string(problem.time_limit))});
    context.problem.derived_time_limit.reset();
    return std::nullopt;
  }

  const ResultCache result_cache(context);
  Duration slowest{};
  run_cases(context,
            {.built_solutions = built_solutions,
             .cases = select_cases(problem, {}),
             .activity = "timing the jury's solutions on",
             .wanted =
                 [&](std::size_t built, std::size_t test) {
                   const Solution& solution = built_solutions[built].solution;
                   return solution.sets_time_limit ||
                          std::ranges::count(solution.timed_cases, problem.cases[test].name) > 0;
                 },
             .grade =
                 [&](grade::Worker& worker, std::size_t built, const grade::ReadyCase& ready) {
                   return timed(context, result_cache, worker, built_solutions[built], ready);
                 },
             .record =
                 [&](std::size_t, std::size_t, const grade::CaseResult& result) {
                   // A run that did not end says nothing of how long the problem takes.
                   if (result.verdict != Verdict::time_limit) slowest = std::max(slowest, result.cpu_time);
                 }},
            observer);
  context.problem.time_limit = derive_time_limit(*problem.derived_time_limit, slowest);
  context.problem.derived_time_limit.reset();
  return slowest;
}

void settle_time_limit(grade::Context& context, Observer& observer) {
  const std::optional<Duration> slowest = time_the_jury(context, observer);
  if (!slowest) return;
  observer.note(fmt::format("the time limit is {}: the jury's slowest case takes {} here",
                            to_string(context.problem.time_limit), to_string(*slowest)));
}

}  // namespace judge::suite
