#include "commands/mutate/case_queue.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>

namespace judge::commands::mutate {

Duration brief_limit(Duration reference_time) { return std::chrono::milliseconds(50) + reference_time * 8; }

Gauntlet::Gauntlet(const grade::Context& context, const grade::BuiltSolution& reference, Observer& observer)
    : context_(context) {
  for (const Case& test : context.problem.cases) {
    if (!test.reference_only) stations_.push_back({grade::ReadyCase({}, &test)});
  }
  std::atomic<std::size_t> done = 0;
  std::atomic<bool> warm_starts_work = true;
  context.session.workers.for_each(size(), [&](grade::Worker& worker, std::size_t index) {
    Station& station = stations_[index];
    station.ready = prepare_case(context, worker, *station.ready.test);
    grade::CaseResult result = grade_case(context, worker, reference, station.ready, {.warm = true});
    if (is_failure(result.verdict)) {
      warm_starts_work = false;
      result = grade_case(context, worker, reference, station.ready);
    }
    if (is_failure(result.verdict)) {
      throw problem_fault(fmt::format("the reference {} gets {} on {}: {}", reference.solution.name,
                                      to_string(result.verdict), result.name, result.message),
                          result.details ? result.details->errors : "",
                          "mend the reference or the case first");
    }
    station.reference_time = result.cpu_time;
    observer.progress("running the reference", ++done, size());
  });
  warm_ = warm_starts_work;
}

std::vector<Gauntlet::Station*> Gauntlet::by_promise() {
  std::vector<Station*> order;
  for (Station& station : stations_) order.push_back(&station);
  const std::lock_guard lock(mutex_);
  std::ranges::stable_sort(order, {}, [](const Station* station) {
    return seconds_in(station->reference_time + std::chrono::milliseconds(2)) /
           static_cast<double>(station->kills + 1);
  });
  return order;
}

Gauntlet::Passage Gauntlet::killed_at(Station& station) {
  const std::lock_guard lock(mutex_);
  ++station.kills;
  return {station.ready.test};
}

// Waiting out a time limit costs as much as thousands of runs, so a case on which the mutant stalls is put
// off, in the hope that another shows a wrong answer.
Gauntlet::Passage Gauntlet::run(grade::Worker& worker, const grade::BuiltSolution& mutant, Build build,
                                Clock::time_point deadline) {
  constexpr std::size_t most_stalls = 2;
  grade::RunOptions run_options{.confirm = false, .warm = warm_, .explain = false};
  std::vector<Station*> put_off;
  for (Station* station : by_promise()) {
    if (put_off.size() >= most_stalls) {
      put_off.push_back(station);
      continue;
    }
    if (Clock::now() > deadline) return {.finished = false};
    run_options.time_limit = std::min(brief_limit(station->reference_time),
                                      grade::time_limit_for(context_.problem, mutant, station->ready.test));
    const Verdict verdict = grade_case(context_, worker, mutant, station->ready, run_options).verdict;
    if (verdict == Verdict::time_limit || (verdict == Verdict::memory_limit && build == Build::unoptimised)) {
      put_off.push_back(station);
    } else if (is_failure(verdict)) {
      return killed_at(*station);
    }
  }
  if (build == Build::unoptimised) return {};

  run_options.time_limit.reset();
  for (Station* station : put_off) {
    if (Clock::now() > deadline) return {.finished = false};
    if (is_failure(grade_case(context_, worker, mutant, station->ready, run_options).verdict))
      return killed_at(*station);
  }
  return {};
}

}  // namespace judge::commands::mutate
