#include "search/shrink.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <mutex>
#include <utility>

#include "base/text.hpp"
#include "input/search/shrink.hpp"
#include "search/reference_limits.hpp"

namespace judge::search {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t candidates_per_worker = 8;
constexpr std::size_t further_seeds = 1000;
constexpr Duration time_for_further_seeds = 5s;
/// The smallest input that is too slow at all would be too slow only now and then.
constexpr double margin_over_time_limit = 1.25;
/// A time-out on an input this short is most likely an endless loop, which shows in a fraction of the limit.
constexpr ByteSize longest_input_of_a_hang = ByteSize::kibibytes(1);

Terms terms_for_smaller_than(const Trial& failure) {
  Terms terms{.confirm_time = false, .confirm_answer = false};
  if (failure.result.verdict == Verdict::wrong_answer)
    terms.reference_limit = std::max<Duration>(failure.reference_time * 3, 500ms);
  return terms;
}

class Reducer {
 public:
  Reducer(const Duel& duel, const input::Description& description, Trial failure, const ReduceLimits& limits,
          Observer& observer)
      : duel_(duel),
        description_(description),
        limits_(limits),
        observer_(observer),
        workers_(duel.context().session.workers),
        verdict_(failure.result.verdict),
        terms_(terms_for_smaller_than(failure)),
        reduction_{.trial = std::move(failure)} {}

  Reduction run() {
    try {
      if (verdict_ == Verdict::time_limit) {
        shrink_time_out();
      } else {
        shrink(reduction_.trial);
      }
    } catch (const Cancelled&) {
      reduction_.end = Reduction::End::interrupted;
    }
    reduction_.time = time_since(start_);
    return std::move(reduction_);
  }

 private:
  void shrink_time_out() {
    const Trial original = reduction_.trial;
    const Duration brief = std::max<Duration>(duel_.time_limit() / 8, 250ms);
    if (original.ready.input.size() <= longest_input_of_a_hang.bytes && brief < duel_.time_limit()) {
      Trial best = original;
      terms_.time_limit = brief;
      if (!shrink(best) || keep_if_too_slow(best.ready.input)) return;
    }
    terms_.time_limit = scaled(duel_.time_limit(), margin_over_time_limit);
    if (shrink(reduction_.trial) && !keep_if_too_slow(reduction_.trial.ready.input))
      reduction_.trial = original;
  }

  /// Confirms a time-out under the real limit, in an ordinary run with the machine to itself.
  bool keep_if_too_slow(const Blob& input) {
    Trial trial = duel_.run(workers_.first(), input, {.warm = false});
    if (!trial.fails_with(verdict_)) return false;
    reduction_.trial = std::move(trial);
    return true;
  }

  /// Returns whether `best` changed.
  bool shrink(Trial& best) {
    const std::size_t earlier_runs = reduction_.runs;
    Clock::time_point last_edit = Clock::now();
    const auto keep_going = [&](const input::Shrunk& so_far) {
      duel_.context().session.cancellation.throw_if_requested();
      reduction_.runs = earlier_runs + so_far.runs;
      observer_.progress(fmt::format("shrinking: {} after {}; Ctrl-C keeps it",
                                     to_string(ByteSize{so_far.input.size()}),
                                     count_of(reduction_.runs, "run")));
      if (!so_far.exploring) last_edit = Clock::now();
      if (!so_far.exploring && out_of_time()) reduction_.end = Reduction::End::budget;
      return !out_of_time() && time_since(last_edit) < limits_.exploring;
    };
    const input::Shrunk shrunk =
        input::shrink(description_, best.ready.input.text(),
                      [&](std::span<const std::string> batch) { return first_failing(batch, best); },
                      {.batch = workers_.size() == 1 ? 1 : workers_.size() * candidates_per_worker,
                       .keep_going = keep_going});
    reduction_.runs = earlier_runs + shrunk.runs;
    return shrunk.steps > 0;
  }

  std::optional<std::size_t> first_failing(std::span<const std::string> batch, Trial& best) {
    std::vector<std::optional<Trial>> trials(batch.size());
    workers_.while_true(batch.size(), [&](grade::Worker& worker, std::size_t index) {
      if (most_magnitude_ && magnitude_of(batch[index]) > *most_magnitude_) return true;
      Trial trial = duel_.run(worker, Blob(batch[index]), terms_);
      const bool fails = trial.fails_with(verdict_);
      if (fails || trial.kind == Trial::Kind::reference_failed) trials[index] = std::move(trial);
      return !fails && !out_of_time();
    });
    for (std::size_t index = 0; index < trials.size(); ++index) {
      if (!trials[index]) continue;
      if (trials[index]->fails_with(verdict_)) {
        best = std::move(*trials[index]);
        return index;
      }
      ++reduction_.unanswered;
      most_magnitude_ = magnitude_of(best.ready.input.view().bytes());
    }
    return std::nullopt;
  }

  bool out_of_time() const { return time_since(start_) >= limits_.budget; }

  const Duel& duel_;
  const input::Description& description_;
  const ReduceLimits& limits_;
  Observer& observer_;
  grade::Workers& workers_;
  const Clock::time_point start_ = Clock::now();
  const Verdict verdict_;
  Terms terms_;
  std::optional<double>
      most_magnitude_;  ///< Set once the reference has failed, most likely on a large number.
  Reduction reduction_;
};

}  // namespace

Reduction reduce(const Duel& duel, const input::Description& description, Trial failure,
                 const ReduceLimits& limits, Observer& observer) {
  return Reducer(duel, description, std::move(failure), limits, observer).run();
}

Reduction shortest_among_next(const Duel& duel, Supply& supply, std::uint64_t next_run, Trial failure,
                              const ReduceLimits& limits, Observer& observer) {
  const Clock::time_point start = Clock::now();
  const Verdict verdict = failure.result.verdict;
  Terms terms = terms_for_smaller_than(failure);
  terms.confirm_time = true;
  std::mutex mutex;
  std::pair<std::uint64_t, std::size_t> best(failure.ready.input.size(),
                                             0);  // Of equal lengths, the earliest.
  Reduction reduction{.trial = std::move(failure)};

  const auto try_next = [&](grade::Worker& worker, std::size_t index) {
    const std::optional<Draw> draw =
        supply.draw(worker, next_run + index, std::numeric_limits<std::uint64_t>::max());
    if (!draw) return false;
    const std::pair<std::uint64_t, std::size_t> rank(draw->input.size(), index + 1);
    std::unique_lock lock(mutex);
    observer.progress("looking for a shorter input", ++reduction.runs, further_seeds);
    if (rank < best) {
      lock.unlock();
      Trial trial = duel.run(worker, draw->input, terms);
      lock.lock();
      if (trial.fails_with(verdict) && rank < best) {
        best = rank;
        reduction.trial = std::move(trial);
        reduction.seed = draw->seed;
      }
    }
    return time_since(start) < std::min(limits.budget, time_for_further_seeds);
  };
  try {
    duel.context().session.workers.while_true(further_seeds, try_next);
  } catch (const Cancelled&) {
    reduction.end = Reduction::End::interrupted;
  }
  reduction.time = time_since(start);
  return reduction;
}

}  // namespace judge::search
