#include "commands/verify/solution_check.hpp"

#include <algorithm>
#include <deque>
#include <mutex>
#include <set>

#include "commands/verify/needed_cases.hpp"
#include "commands/verify/timing.hpp"
#include "score/expectation.hpp"
#include "suite/run_cases.hpp"
#include "suite/scorecard.hpp"
#include "suite/selection.hpp"
#include "suite/time_limit.hpp"

namespace judge::commands::verify {
namespace {

/// What the checks of a problem's solutions have in common.
struct SharedCases {
  const grade::Context& context;
  const suite::ResultCache& result_cache;
  const CaseSummaries& summaries;
  std::vector<std::size_t> order;
};

/// One solution being held against its expectation. Only `run` may be called side by side.
class SolutionCheck {
 public:
  SolutionCheck(const SharedCases& cases, const grade::BuiltSolution& built, std::size_t number)
      : cases_(cases),
        problem_(cases.context.problem),
        built_(built),
        number_(number),
        needed_(problem_, built.solution),
        card_(problem_, cases.order, false),
        results_(problem_.cases.size()) {
    // An expected TLE needs no second run with the machine to itself.
    if (must_time_out(built.solution.expected)) *built.proved_slow = true;
  }

  /// Goes through the cases in order, taking from the result cache what it can.
  void recall_results() {
    needed_ = NeededCases(problem_, built_.solution);
    card_ = suite::Scorecard(problem_, cases_.order, false);
    for (const std::size_t test : cases_.order) {
      if (lacks(test) && !doubted_.contains(test)) results_[test] = recall(test);
      if (matters(test) && results_[test]) record(test, *results_[test]);
    }
  }

  bool lacks(std::size_t test) const { return matters(test) && !results_[test]; }
  bool lacks_any() const {
    return std::ranges::any_of(cases_.order, [&](std::size_t test) { return lacks(test); });
  }

  grade::CaseResult run(grade::Worker& worker, const grade::ReadyCase& ready) {
    std::unique_lock lock(mutex_);
    const grade::RunOptions run_options{.patience = needed_.patience(ready.test - problem_.cases.data())};
    lock.unlock();
    return cases_.result_cache.grade(worker, built_, ready, run_options);
  }

  void record(std::size_t test, const grade::CaseResult& result) {
    const std::lock_guard lock(mutex_);
    needed_.record(test, result);
    card_.record(test, result);
    if (!results_[test]) results_[test] = result;
  }

  /// Nothing if an unexpected failure was only remembered. Since that may have been bad luck with the
  /// machine, its case is then wanted again.
  std::optional<VerifiedSolution> close() {
    std::vector<score::CaseOutcome> outcomes(results_.size());
    suite::Scorecard card(problem_, cases_.order, false);
    for (const std::size_t test : cases_.order) {
      const grade::CaseResult result =
          matters(test) && results_[test] ? *results_[test] : suite::not_run(problem_.cases[test]);
      card.record(test, result);
      outcomes[test] = result;
    }
    const Expectation& expected = built_.solution.expected;
    VerifiedSolution verified{.judged = card.close(built_, suite::grader_of(cases_.context)),
                              .expected = score::to_string(expected),
                              .skipped = !built_.unavailable.empty()};
    const suite::SolutionResult& judged = verified.judged;
    if (!verified.skipped)
      verified.unmet = score::unmet_expectation(expected, problem_, outcomes, judged.total);
    verified.timings = timings_by_group(problem_, judged);
    verified.timing_role = timing_role_of(expected, verified);

    const grade::CaseResult* deciding = judged.deciding_case();
    if (!verified.unmet || deciding == nullptr || !deciding->reused) return verified;
    const std::size_t test = cases_.order[deciding - judged.cases.data()];
    doubted_.insert(test);
    results_[test].reset();
    return std::nullopt;
  }

 private:
  bool matters(std::size_t test) const {
    return built_.compiled() && card_.wants(test) && needed_.wants(test);
  }

  std::optional<grade::CaseResult> recall(std::size_t index) const {
    const Case& test = problem_.cases[index];
    const CaseSummary& summary = cases_.summaries[index];
    if (summary.fault) return grade::result_of_fault(test.name, *summary.fault);

    const Hash& fingerprint = summary.fingerprints[number_];
    const Duration limit = grade::time_limit_for(problem_, built_, &test);
    std::optional<grade::CaseResult> result = cases_.result_cache.recall(fingerprint, limit);
    if (!result && built_.solution.sets_time_limit) {
      // The run that the limit was derived from serves as well, if it was within that limit.
      result = cases_.result_cache.recall(fingerprint, suite::provisional_time_limit);
      if (result && (result->cpu_time > limit || result->wall_time > 2 * limit)) result.reset();
    }
    if (!result || (result->verdict == Verdict::time_limit && result->patience < needed_.patience(index)))
      return std::nullopt;
    result->name = test.name;
    result->patience = std::min(result->patience, problem_.policies.slowness_margin);
    result->time_limit = limit;
    return result;
  }

  const SharedCases& cases_;
  const Problem& problem_;
  const grade::BuiltSolution& built_;
  std::size_t number_;
  std::mutex mutex_;
  NeededCases needed_;
  suite::Scorecard card_;
  std::vector<std::optional<grade::CaseResult>> results_;
  std::set<std::size_t> doubted_;
};

void run_what_lacks(const SharedCases& cases, const std::vector<grade::BuiltSolution>& built_solutions,
                    std::deque<SolutionCheck>& checks, Observer& observer) {
  while (true) {
    cases.context.session.workers.for_each(
        checks.size(), [&](grade::Worker&, std::size_t number) { checks[number].recall_results(); });
    if (std::ranges::none_of(checks, &SolutionCheck::lacks_any)) return;
    suite::run_cases(
        cases.context,
        {.built_solutions = built_solutions,
         .cases = cases.order,
         .wanted = [&](std::size_t number, std::size_t test) { return checks[number].lacks(test); },
         .grade = [&](grade::Worker& worker, std::size_t number,
                      const grade::ReadyCase& ready) { return checks[number].run(worker, ready); },
         .record = [&](std::size_t number, std::size_t test,
                       const grade::CaseResult& result) { checks[number].record(test, result); }},
        observer);
  }
}

}  // namespace

std::vector<VerifiedSolution> check_solutions(const grade::Context& context,
                                              const suite::ResultCache& result_cache,
                                              const std::vector<grade::BuiltSolution>& built_solutions,
                                              const CaseSummaries& summaries, Observer& observer) {
  const SharedCases cases{context, result_cache, summaries, suite::select_cases(context.problem, {})};
  std::deque<SolutionCheck> checks;
  for (const grade::BuiltSolution& built : built_solutions) checks.emplace_back(cases, built, checks.size());

  std::vector<VerifiedSolution> verified;
  run_what_lacks(cases, built_solutions, checks, observer);
  while (verified.size() < checks.size()) {
    if (std::optional<VerifiedSolution> closed = checks[verified.size()].close()) {
      verified.push_back(std::move(*closed));
    } else {
      run_what_lacks(cases, built_solutions, checks, observer);
    }
  }
  return verified;
}

}  // namespace judge::commands::verify
