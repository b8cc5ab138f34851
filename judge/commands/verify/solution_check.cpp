#include "commands/verify/solution_check.hpp"

#include <algorithm>
#include <deque>
#include <mutex>
#include <set>

#include "commands/verify/needed_cases.hpp"
#include "score/expectation.hpp"
#include "suite/run_cases.hpp"
#include "suite/scorecard.hpp"
#include "suite/selection.hpp"
#include "suite/time_limit.hpp"

namespace judge::commands::verify {
namespace {

struct Court {
  const grade::Context& context;
  const suite::ResultCache& result_cache;
  const CaseSummaries& summaries;
  std::vector<std::size_t> order;
};

/// A trial under way. Only `run` may be called side by side.
class Hearing {
 public:
  Hearing(const Court& court, const grade::BuiltSolution& built, std::size_t number)
      : court_(court),
        built_(built),
        number_(number),
        needed_(problem(), built.solution),
        card_(problem(), court.order, false),
        records_(problem().cases.size()) {
    // There is no need to have the machine to itself to believe what was foretold.
    if (must_time_out(built.solution.expected)) *built.proved_slow = true;
  }

  /// Goes through the cases in order, taking from the result cache what it can.
  void review() {
    needed_ = NeededCases(problem(), built_.solution);
    card_ = suite::Scorecard(problem(), court_.order, false);
    for (const std::size_t test : court_.order) {
      if (lacks(test) && !doubted_.contains(test)) records_[test] = recall(test);
      if (matters(test) && records_[test]) take_in(test);
    }
  }

  bool lacks(std::size_t test) const { return matters(test) && !records_[test]; }
  bool lacks_any() const {
    return std::any_of(court_.order.begin(), court_.order.end(),
                       [&](std::size_t test) { return lacks(test); });
  }

  grade::CaseResult run(grade::Worker& worker, const grade::ReadyCase& ready) {
    const auto test = static_cast<std::size_t>(ready.test - problem().cases.data());
    std::unique_lock lock(mutex_);
    const grade::RunOptions run_options{.patience = needed_.patience(test)};
    lock.unlock();
    records_[test] = court_.result_cache.grade(worker, built_, ready, run_options);
    return records_[test]->result;
  }

  /// `result` may be a JE, or come from a case that shares this one's input.
  void record(std::size_t test, const grade::CaseResult& result) {
    const std::lock_guard lock(mutex_);
    if (!records_[test] && result.verdict != Verdict::judge_error) records_[test] = recall(test);
    if (!records_[test]) records_[test] = suite::CachedResult{result};
    take_in(test);
  }

  /// Nothing if a surprising failure was only remembered. Since that may have been bad luck with the
  /// machine, its case is then wanted again.
  std::optional<TrialResult> close() {
    TrialResult trial{.records = records_};
    std::vector<score::CaseOutcome> outcomes(records_.size());
    suite::Scorecard card(problem(), court_.order, false);
    for (const std::size_t test : court_.order) {
      if (!matters(test)) trial.records[test].reset();
      const grade::CaseResult result = trial.records[test] ? trial.records[test]->result : left_out(test);
      card.record(test, result);
      outcomes[test] = result;
    }
    trial.judged = card.close(court_.context, built_);
    if (!built_.unavailable.empty()) return trial;
    trial.unmet =
        score::unmet_expectation(built_.solution.expected, problem(), outcomes, trial.judged.total);

    const grade::CaseResult* deciding = trial.judged.deciding_case();
    if (!trial.unmet || deciding == nullptr) return trial;
    const std::size_t test = court_.order[deciding - trial.judged.cases.data()];
    if (!records_[test]->reused || !doubted_.insert(test).second) return trial;
    records_[test].reset();
    return std::nullopt;
  }

 private:
  const Problem& problem() const { return court_.context.problem; }
  bool matters(std::size_t test) const {
    return built_.compiled() && card_.wants(test) && needed_.wants(test);
  }

  void take_in(std::size_t test) {
    needed_.record(test, *records_[test]);
    card_.record(test, records_[test]->result);
  }

  grade::CaseResult left_out(std::size_t test) const {
    grade::CaseResult result;
    result.name = problem().cases[test].name;
    result.message = "not run after an earlier failure";
    return result;
  }

  std::optional<suite::CachedResult> recall(std::size_t index) const {
    const Case& test = problem().cases[index];
    const CaseSummary& summary = court_.summaries[index];
    if (summary.fault) return suite::CachedResult{grade::result_of_fault(test.name, *summary.fault)};

    const Hash& fingerprint = summary.fingerprints[number_];
    const Duration limit = grade::time_limit_for(court_.context.problem, built_, &test);
    std::optional<suite::CachedResult> record = court_.result_cache.recall(fingerprint, limit);
    if (!record && built_.solution.sets_time_limit) {
      // The run that the limit was derived from serves as well, if it was within that limit.
      record = court_.result_cache.recall(fingerprint, suite::provisional_time_limit);
      if (record && (record->result.cpu_time > limit || record->result.wall_time > 2 * limit)) record.reset();
    }
    if (!record) return std::nullopt;
    if (record->result.verdict == Verdict::time_limit && record->patience < needed_.patience(index)) {
      return std::nullopt;
    }
    record->result.name = test.name;
    record->result.time_limit = limit;
    return record;
  }

  const Court& court_;
  const grade::BuiltSolution& built_;
  std::size_t number_;
  std::mutex mutex_;
  NeededCases needed_;
  suite::Scorecard card_;
  std::vector<std::optional<suite::CachedResult>> records_;
  std::set<std::size_t> doubted_;
};

void run_what_lacks(const Court& court, const std::vector<grade::BuiltSolution>& built_solutions,
                    std::deque<Hearing>& hearings, Observer& observer) {
  while (true) {
    court.context.session.workers.for_each(
        hearings.size(), [&](grade::Worker&, std::size_t number) { hearings[number].review(); });
    if (std::none_of(hearings.begin(), hearings.end(), std::mem_fn(&Hearing::lacks_any))) return;
    suite::run_cases(
        court.context,
        {.built_solutions = built_solutions,
         .cases = court.order,
         .wanted = [&](std::size_t number, std::size_t test) { return hearings[number].lacks(test); },
         .grade = [&](grade::Worker& worker, std::size_t number,
                      const grade::ReadyCase& ready) { return hearings[number].run(worker, ready); },
         .record = [&](std::size_t number, std::size_t test,
                       const grade::CaseResult& result) { hearings[number].record(test, result); }},
        observer);
  }
}

}  // namespace

std::vector<TrialResult> hold_trials(const grade::Context& context, const suite::ResultCache& result_cache,
                                     const std::vector<grade::BuiltSolution>& built_solutions,
                                     const CaseSummaries& summaries, Observer& observer) {
  const Court court{context, result_cache, summaries, suite::select_cases(context.problem, {})};
  std::deque<Hearing> hearings;
  for (const grade::BuiltSolution& built : built_solutions)
    hearings.emplace_back(court, built, hearings.size());

  std::vector<std::optional<TrialResult>> closed(built_solutions.size());
  for (bool any_open = true; any_open;) {
    run_what_lacks(court, built_solutions, hearings, observer);
    any_open = false;
    for (std::size_t number = 0; number < closed.size(); ++number) {
      if (!closed[number]) closed[number] = hearings[number].close();
      any_open = any_open || !closed[number];
    }
  }
  std::vector<TrialResult> trials;
  trials.reserve(closed.size());
  for (std::optional<TrialResult>& trial : closed) trials.push_back(std::move(*trial));
  return trials;
}

}  // namespace judge::commands::verify
