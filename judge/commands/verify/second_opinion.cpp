#include "commands/verify/second_opinion.hpp"

#include <fmt/format.h>

#include "suite/build_all.hpp"

namespace judge::commands::verify {

std::optional<SecondOpinion> second_opinion(const grade::Grader& grader, const suite::Ledger& ledger,
                                            const grade::Entrant& entrant, const TrialResult& first,
                                            const program::BuildOptions& build, Observer& observer) {
  if (!first.complaint || grader.problem().layout != Layout::kattis || entrant.language != "pypy") {
    return std::nullopt;
  }
  Solution solution = entrant.solution;
  solution.source.language = "python";
  const std::vector<grade::Entrant> entrants = suite::enter_all(grader, {{solution, build, true}}, observer);
  if (!entrants.front().compiled()) return std::nullopt;

  const Survey survey = survey_cases(grader, entrants, {}, observer);
  TrialResult trial = std::move(hold_trials(grader, ledger, entrants, survey, observer).front());
  if (trial.complaint) return std::nullopt;
  return SecondOpinion{std::move(trial),
                       {.message = fmt::format("{} is as expected only on CPython; on PyPy: {}",
                                               solution.name, *first.complaint)}};
}

}  // namespace judge::commands::verify
