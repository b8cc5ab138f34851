#include "commands/mutate/case_queue.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>

#include "search/suspects.hpp"

namespace judge::commands::mutate {

CaseQueue::CaseQueue(const grade::Context& context, const grade::BuiltSolution& reference, Observer& observer)
    : context_(context) {
  for (const Case& test : context.problem.cases) {
    if (!test.reference_only) cases_.push_back({grade::ReadyCase({}, &test)});
  }
  std::atomic<std::size_t> done = 0;
  std::atomic<bool> warm_starts_work = true;
  context.session.workers.for_each(size(), [&](grade::Worker& worker, std::size_t index) {
    QueuedCase& queued = cases_[index];
    queued.ready = prepare_case(context, worker, *queued.ready.test);
    const auto judged = [&](bool warm) {
      const grade::Execution run = execute(context, worker, reference, queued.ready, {.warm = warm});
      queued.reference_output = run.output.hash();
      return conclude(context, worker, reference, queued.ready, run);
    };
    grade::CaseResult result = judged(true);
    if (is_failure(result.verdict)) {
      warm_starts_work = false;
      result = judged(false);
    }
    if (is_failure(result.verdict)) {
      throw problem_fault(fmt::format("the reference {} gets {} on {}: {}", reference.solution.name,
                                      to_string(result.verdict), result.name, result.message),
                          result.details ? result.details->errors : "",
                          "mend the reference or the case first");
    }
    queued.reference_time = result.cpu_time;
    observer.progress("running the reference", ++done, size());
  });
  warm_ = warm_starts_work;
}

std::vector<CaseQueue::QueuedCase*> CaseQueue::likeliest_first() {
  std::vector<QueuedCase*> order;
  for (QueuedCase& queued : cases_) order.push_back(&queued);
  const std::lock_guard lock(mutex_);
  std::ranges::stable_sort(order, {}, [](const QueuedCase* queued) {
    return seconds_in(queued->reference_time + std::chrono::milliseconds(2)) /
           static_cast<double>(queued->kills + 1);
  });
  return order;
}

// Most mutants print what the reference did, which needs no checker.
Verdict CaseQueue::verdict_on(grade::Worker& worker, const grade::BuiltSolution& mutant,
                              const QueuedCase& queued, const grade::RunOptions& options) const {
  const grade::Execution run = execute(context_, worker, mutant, queued.ready, options);
  if (run.ended_well() && run.output.hash() == queued.reference_output) return Verdict::accepted;
  return conclude(context_, worker, mutant, queued.ready, run, options).verdict;
}

CaseQueue::Result CaseQueue::killed_at(QueuedCase& queued) {
  const std::lock_guard lock(mutex_);
  ++queued.kills;
  return {queued.ready.test};
}

// Waiting out a time limit costs as much as thousands of runs, so a case on which the mutant stalls is put
// off, in the hope that another shows a wrong answer.
CaseQueue::Result CaseQueue::run(grade::Worker& worker, const grade::BuiltSolution& mutant, Build build,
                                 Clock::time_point deadline) {
  constexpr std::size_t most_stalls = 2;
  grade::RunOptions run_options{.confirm = false, .warm = warm_, .explain = false};
  std::vector<QueuedCase*> put_off;
  for (QueuedCase* queued : likeliest_first()) {
    if (put_off.size() >= most_stalls) {
      put_off.push_back(queued);
      continue;
    }
    if (Clock::now() > deadline) return {.finished = false};
    run_options.time_limit = std::min(search::brief_limit(queued->reference_time),
                                      grade::time_limit_for(context_.problem, mutant, queued->ready.test));
    const Verdict verdict = verdict_on(worker, mutant, *queued, run_options);
    if (verdict == Verdict::time_limit || (verdict == Verdict::memory_limit && build == Build::batched)) {
      put_off.push_back(queued);
    } else if (is_failure(verdict)) {
      return killed_at(*queued);
    }
  }

  constexpr int most_gain_from_optimising = 20;
  constexpr int slowdown_of_a_hang = 1000;
  for (QueuedCase* queued : put_off) {
    if (Clock::now() > deadline) return {.finished = false};
    const Duration limit = grade::time_limit_for(context_.problem, mutant, queued->ready.test);
    if (build == Build::batched && queued->reference_time * most_gain_from_optimising > limit) return {};
    run_options.time_limit =
        std::clamp<Duration>(queued->reference_time * slowdown_of_a_hang, limit / 8, limit);
    const Verdict verdict = verdict_on(worker, mutant, *queued, run_options);
    if (verdict == Verdict::memory_limit && build == Build::batched) return {};
    if (is_failure(verdict)) return killed_at(*queued);
  }
  return {};
}

}  // namespace judge::commands::mutate
