#include "workflow/time_limit.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "base/text.hpp"
#include "workflow/entrants.hpp"
#include "workflow/round.hpp"
#include "workflow/selection.hpp"

namespace judge::workflow {
namespace {

grade::CaseResult timed(const grade::Grader& grader, grade::Worker& worker, const grade::Entrant& entrant,
                        const grade::ReadyCase& ready) {
  const Hash key = grader.fingerprint(worker, entrant, ready);
  grade::CaseResult result;
  if (const auto known = grader.session().recall("time", key)) {
    const std::string text = known->text();
    Duration::rep count = 0;
    std::from_chars(text.data(), text.data() + text.size(), count);
    result.cpu_time = Duration(count);
    return result;
  }
  const grade::Execution execution =
      grader.execute(worker, entrant, ready, {.time_limit = provisional_time_limit, .confirm = false});
  // A run that did not end says nothing of how long the problem takes.
  if (execution.ruling.verdict != Verdict::time_limit) result.cpu_time = execution.result.cpu_time;
  grader.session().cache.store("time", key, Blob(std::to_string(result.cpu_time.count())));
  return result;
}

}  // namespace

Duration derive_time_limit(const DerivedTimeLimit& rule, Duration slowest_case) {
  const Duration wanted = scaled(slowest_case, rule.multiplier);
  return rule.resolution *
         std::max<Duration::rep>(1, (wanted + rule.resolution - Duration(1)) / rule.resolution);
}

void settle_time_limit(grade::Grader& grader, Observer& observer) {
  const Problem& problem = grader.problem();
  if (!problem.derived_time_limit) return;

  std::vector<Entry> entries;
  for (const Solution& solution : problem.solutions) {
    if (solution.sets_time_limit && grader.session().builder.recognises(solution.source)) {
      entries.push_back({solution, {}, true});
    }
  }
  std::vector<grade::Entrant> entrants = enter_all(grader, entries, observer);
  std::erase_if(entrants, [](const grade::Entrant& entrant) { return !entrant.compiled(); });
  if (entrants.empty()) {
    observer.warn({{problem.folder},
                   fmt::format("no time limit is stated and no accepted solution runs here, so {} is used; "
                               "--time-limit sets another",
                               to_string(problem.time_limit))});
    return grader.set_time_limit(problem.time_limit);
  }

  Duration slowest{};
  play(grader,
       {.entrants = entrants,
        .cases = select_cases(problem, {}),
        .activity = "timing the jury's solutions on",
        .grade =
            [&](grade::Worker& worker, std::size_t entrant, const grade::ReadyCase& ready) {
              return timed(grader, worker, entrants[entrant], ready);
            },
        .record = [&](std::size_t, std::size_t,
                      const grade::CaseResult& result) { slowest = std::max(slowest, result.cpu_time); }},
       observer);
  const Duration limit = derive_time_limit(*problem.derived_time_limit, slowest);
  observer.note(fmt::format("the time limit is {}: the jury's slowest case takes {} here", to_string(limit),
                            to_string(slowest)));
  grader.set_time_limit(limit);
}

}  // namespace judge::workflow
