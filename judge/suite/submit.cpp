#include "suite/submit.hpp"

#include <algorithm>

#include "suite/build_all.hpp"
#include "suite/input_file.hpp"
#include "suite/lock_check.hpp"
#include "suite/run_cases.hpp"
#include "suite/scorecard.hpp"
#include "suite/time_limit.hpp"

namespace judge::suite {
namespace {

constexpr std::uint64_t smallest_input_worth_shrinking = 48;

/// The cases that fall to one entrant here. Pairs of entrant and case are dealt to the shards in turn.
std::vector<std::size_t> share_of(const std::vector<std::size_t>& order, std::size_t entrant,
                                  const Shard& shard) {
  std::vector<std::size_t> share;
  for (std::size_t position = 0; position < order.size(); ++position) {
    if (shard.owns(entrant * order.size() + position)) share.push_back(order[position]);
  }
  return share;
}

std::vector<grade::Entrant> enter_solutions(const grade::Grader& grader, const SubmitRequest& request,
                                            Observer& observer) {
  std::vector<Entry> entries;
  entries.reserve(request.solutions.size());
  for (const Solution& solution : request.solutions)
    entries.push_back({solution, request.build, request.solutions.size() > 1});
  std::vector<grade::Entrant> entrants = enter_all(grader, entries, observer);
  for (const grade::Entrant& entrant : entrants) {
    if (request.on_built) request.on_built(entrant.build);
  }
  return entrants;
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
  std::vector<std::size_t> order = select_cases(problem, request.globs);
  std::stable_partition(order.begin(), order.end(),
                        [&](std::size_t test) { return problem.cases[test].name == request.first_case; });
  const std::vector<grade::Entrant> entrants = enter_solutions(grader, request, observer);

  SubmitResult result;
  if (request.shard)
    result.shard = {*request.shard, identify_run(problem, order, entrants, request.build),
                    scoring_outline(problem)};
  if (std::any_of(entrants.begin(), entrants.end(), std::mem_fn(&grade::Entrant::compiled))) {
    settle_time_limit(grader, observer);
  }
  std::vector<Scorecard> cards;
  for (std::size_t i = 0; i < entrants.size(); ++i) {
    cards.emplace_back(problem, share_of(order, i, request.shard.value_or(Shard())), request.fail_fast);
  }

  const bool streams = entrants.size() == 1 && entrants.front().compiled() && request.on_case;
  if (streams) request.on_start(cards.front().case_names());
  LockWatch lock(problem, observer);
  play(grader,
       {.entrants = entrants,
        .cases = order,
        .wanted = [&](std::size_t entrant, std::size_t test) { return cards[entrant].wants(test); },
        .grade =
            [&](grade::Worker& worker, std::size_t entrant, const grade::ReadyCase& ready) {
              lock.check(ready);
              return grader.grade(worker, entrants[entrant], ready);
            },
        .record =
            [&](std::size_t entrant, std::size_t test, const grade::CaseResult& judged) {
              cards[entrant].record(test, judged);
              if (!streams) return;
              while (const grade::CaseResult* next = cards[entrant].next_in_order()) request.on_case(*next);
            }},
       observer);

  for (std::size_t i = 0; i < entrants.size(); ++i)
    result.judgements.push_back(cards[i].close(grader, entrants[i]));
  if (entrants.size() == 1 && request.follow_up)
    follow_up(grader, entrants.front(), request, result, observer);
  return result;
}

Outcome outcome_of(const SubmitResult& result) {
  Outcome outcome = Outcome::fine;
  for (const Judgement& judgement : result.judgements) {
    // Whether nothing at all was checked shows only when the shards are merged.
    const bool idle =
        result.shard && judgement.standing.verdict == Verdict::skipped && judgement.standing.message.empty();
    if (!idle) outcome = std::max(outcome, outcome_of(judgement));
  }
  return outcome;
}

}  // namespace judge::suite
