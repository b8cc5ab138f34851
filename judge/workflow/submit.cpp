#include "workflow/submit.hpp"

#include <algorithm>

#include "workflow/entrants.hpp"
#include "workflow/input_file.hpp"
#include "workflow/round.hpp"
#include "workflow/scorecard.hpp"
#include "workflow/time_limit.hpp"

namespace judge::workflow {
namespace {

constexpr std::uint64_t smallest_input_worth_shrinking = 48;

std::vector<std::size_t> running_order(const Problem& problem, const SubmitRequest& request) {
  const std::vector<std::size_t> selected = select_cases(problem, request.globs);
  std::vector<std::size_t> order;
  for (std::size_t position = 0; position < selected.size(); ++position) {
    if (request.shard.owns(position)) order.push_back(selected[position]);
  }
  std::stable_partition(order.begin(), order.end(),
                        [&](std::size_t test) { return problem.cases[test].name == request.first_case; });
  return order;
}

/// The input's own file if it has a lasting one, else a copy in the cache.
fs::path lasting_file_of(const grade::Grader& grader, const grade::ReadyCase& ready) {
  const auto* stored = std::get_if<Blob>(&ready.test->input);
  if (stored != nullptr && !stored->path().empty() && grader.problem().unpacked.empty())
    return stored->path();
  return keep_input(grader.session().cache, ready.input);
}

void follow_up(const grade::Grader& grader, const grade::Entrant& entrant, const SubmitRequest& request,
               SubmitResult& result, Observer& observer) {
  Judgement& judgement = result.judgements.front();
  const grade::CaseResult* deciding = judgement.deciding_case();
  if (deciding == nullptr || deciding->verdict == Verdict::judge_error) return;
  grade::CaseResult& failure = judgement.cases[deciding - judgement.cases.data()];
  const Problem& problem = grader.problem();
  const auto test = std::find_if(problem.cases.begin(), problem.cases.end(),
                                 [&](const Case& candidate) { return candidate.name == failure.name; });
  grade::Worker& worker = grader.session().workers.first();
  const grade::ReadyCase ready = grader.load(worker, *test);

  if (failure.verdict == Verdict::runtime_error) {
    observer.progress("looking for the cause of the crash");
    std::string cause = diagnose_crash(grader, worker, entrant, request.build, ready);
    if (!cause.empty()) failure.message = std::move(cause);
  }
  if (problem.input_format && problem.reference && ready.input.size() >= smallest_input_worth_shrinking) {
    result.shrinkable_input = lasting_file_of(grader, ready);
  }
}

}  // namespace

SubmitResult submit(grade::Grader& grader, const SubmitRequest& request, Observer& observer) {
  const Problem& problem = grader.problem();
  const std::vector<std::size_t> order = running_order(problem, request);
  const bool alone = request.solutions.size() == 1;

  std::vector<Entry> entries;
  entries.reserve(request.solutions.size());
  for (const Solution& solution : request.solutions) entries.push_back({solution, request.build, !alone});
  const std::vector<grade::Entrant> entrants = enter_all(grader, entries, observer);
  const bool any_compiled =
      std::any_of(entrants.begin(), entrants.end(), std::mem_fn(&grade::Entrant::compiled));
  if (any_compiled) settle_time_limit(grader, observer);

  if (alone && any_compiled && request.on_start) {
    std::vector<std::string> names;
    names.reserve(order.size());
    for (const std::size_t test : order) names.push_back(problem.cases[test].name);
    request.on_start(names);
  }
  std::vector<Scorecard> cards(entrants.size(), Scorecard(problem, order, request.fail_fast));
  play(
      grader,
      {.entrants = entrants,
       .cases = order,
       .wanted = [&](std::size_t entrant, std::size_t test) { return cards[entrant].wants(test); },
       .grade = [&](grade::Worker& worker, std::size_t entrant,
                    const grade::ReadyCase& ready) { return grader.grade(worker, entrants[entrant], ready); },
       .record =
           [&](std::size_t entrant, std::size_t test, const grade::CaseResult& result) {
             cards[entrant].record(test, result);
             if (!alone || !request.on_case) return;
             while (const grade::CaseResult* next = cards[entrant].next_in_order()) request.on_case(*next);
           }},
      observer);

  SubmitResult result;
  for (std::size_t i = 0; i < entrants.size(); ++i) {
    result.judgements.push_back(cards[i].close(grader, entrants[i]));
    result.source_files.insert(result.source_files.end(), entrants[i].build.files.begin(),
                               entrants[i].build.files.end());
  }
  if (alone && request.follow_up) follow_up(grader, entrants.front(), request, result, observer);
  return result;
}

Outcome outcome_of(const SubmitResult& result) {
  Outcome outcome = Outcome::fine;
  for (const Judgement& judgement : result.judgements) outcome = std::max(outcome, outcome_of(judgement));
  return outcome;
}

}  // namespace judge::workflow
