#include "suite/run_cases.hpp"

#include <fmt/format.h>

#include <atomic>
#include <memory>
#include <mutex>
#include <unordered_map>

#include "grade/fingerprint.hpp"
#include "grade/protocol.hpp"

namespace judge::suite {
namespace {

/// Prepares a case when the first solution needs it, and lets it go after the last.
class CaseSlot {
 public:
  /// Throws the same ProblemFault each time, if preparing failed.
  grade::ReadyCase take(const grade::Context& context, grade::Worker& worker, const Case& test) {
    const std::lock_guard lock(mutex_);
    if (fault_) std::rethrow_exception(fault_);
    try {
      if (!ready_) ready_ = prepare_case(context, worker, test);
    } catch (const ProblemFault&) {
      fault_ = std::current_exception();
      throw;
    }
    return *ready_;
  }

  void leave(std::size_t built_solutions) {
    if (++departures_ == built_solutions) ready_.reset();
  }

 private:
  std::mutex mutex_;
  std::optional<grade::ReadyCase> ready_;
  std::exception_ptr fault_;
  std::atomic<std::size_t> departures_ = 0;
};

/// The results of cases that another group may hold too.
class SharedResults {
 public:
  grade::CaseResult once(const Hash& key, const Case& test, const std::function<grade::CaseResult()>& work) {
    std::unique_lock finding(mutex_);
    Shared& shared = results_[key];
    finding.unlock();

    const std::lock_guard working(shared.mutex);
    if (!shared.result) shared.result = work();
    grade::CaseResult result = *shared.result;
    result.name = test.name;
    return result;
  }

 private:
  struct Shared {
    std::mutex mutex;
    std::optional<grade::CaseResult> result;
  };
  std::mutex mutex_;
  std::unordered_map<Hash, Shared> results_;
};

}  // namespace

void run_cases(const grade::Context& context, const RunPlan& plan, Observer& observer) {
  const Problem& problem = context.problem;
  const std::size_t width = plan.built_solutions.size();
  const bool groups_share = grade::gives_scores(problem);
  std::vector<CaseSlot> slots(plan.cases.size());
  SharedResults shared;
  std::mutex recording;

  const auto judge_pair = [&](grade::Worker& worker, std::size_t built, const Case& test, CaseSlot& slot) {
    try {
      const grade::ReadyCase ready = slot.take(context, worker, test);
      const auto work = [&] { return plan.grade(worker, built, ready); };
      if (!groups_share) return work();
      Hasher key;
      key.add(built).add(grade::fingerprint(context, worker, plan.built_solutions[built], ready));
      return shared.once(key.add(test.time_limit.value_or(Duration()).count()).finish(), test, work);
    } catch (const ProblemFault& fault) {
      const auto* stored = std::get_if<Blob>(&test.input);
      return grade::result_of_fault(test.name, fault, stored);
    }
  };
  const auto is_wanted = [&](std::size_t built, std::size_t test) {
    const std::lock_guard lock(recording);
    return plan.built_solutions[built].compiled() && (!plan.wanted || plan.wanted(built, test));
  };

  const std::size_t total = plan.cases.size() * width;
  context.session.workers.for_each(total, [&](grade::Worker& worker, std::size_t pair) {
    const std::size_t built = pair % width;
    const std::size_t test = plan.cases[pair / width];
    CaseSlot& slot = slots[pair / width];
    if (is_wanted(built, test)) {
      observer.progress(fmt::format("{} {}", plan.activity, problem.cases[test].name), pair, total);
      const grade::CaseResult result = judge_pair(worker, built, problem.cases[test], slot);
      const std::lock_guard lock(recording);
      plan.record(built, test, result);
    }
    slot.leave(width);
  });
}

}  // namespace judge::suite
