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

CompareOptions options_for_smaller_than(const ComparisonResult& failure) {
  CompareOptions options{.confirm_time = false, .confirm_answer = false};
  if (failure.result.verdict == Verdict::wrong_answer)
    options.reference_limit = std::max<Duration>(failure.reference_time * 3, 500ms);
  return options;
}

class Shrinker {
 public:
  Shrinker(const ReferenceComparison& comparison, const input::Description& description, ComparisonResult failure, const ShrinkLimits& limits,
          Observer& observer)
      : comparison_(comparison),
        description_(description),
        limits_(limits),
        observer_(observer),
        workers_(comparison.context().session.workers),
        verdict_(failure.result.verdict),
        options_(options_for_smaller_than(failure)),
        shrinking_{.failure = std::move(failure)} {}

  ShrinkResult run() {
    try {
      if (verdict_ == Verdict::time_limit) {
        shrink_time_out();
      } else {
        shrink(shrinking_.failure);
      }
    } catch (const Cancelled&) {
      shrinking_.end = ShrinkResult::End::interrupted;
    }
    shrinking_.time = time_since(start_);
    return std::move(shrinking_);
  }

 private:
  void shrink_time_out() {
    const ComparisonResult original = shrinking_.failure;
    const Duration brief = std::max<Duration>(comparison_.time_limit() / 8, 250ms);
    if (original.ready.input.size() <= longest_input_of_a_hang.bytes && brief < comparison_.time_limit()) {
      ComparisonResult best = original;
      options_.time_limit = brief;
      if (!shrink(best) || keep_if_too_slow(best.ready.input)) return;
    }
    options_.time_limit = scaled(comparison_.time_limit(), margin_over_time_limit);
    if (shrink(shrinking_.failure) && !keep_if_too_slow(shrinking_.failure.ready.input))
      shrinking_.failure = original;
  }

  /// Confirms a time-out under the real limit, in an ordinary run with the machine to itself.
  bool keep_if_too_slow(const Blob& input) {
    ComparisonResult compared = comparison_.run(workers_.first(), input, {.warm = false});
    if (!compared.fails_with(verdict_)) return false;
    shrinking_.failure = std::move(compared);
    return true;
  }

  /// Returns whether `best` changed.
  bool shrink(ComparisonResult& best) {
    const std::size_t earlier_runs = shrinking_.runs;
    Clock::time_point last_edit = Clock::now();
    const auto keep_going = [&](const input::Shrunk& so_far) {
      comparison_.context().session.cancellation.throw_if_requested();
      shrinking_.runs = earlier_runs + so_far.runs;
      observer_.progress(fmt::format("shrinking: {} after {}; Ctrl-C keeps it",
                                     to_string(ByteSize{so_far.input.size()}),
                                     count_of(shrinking_.runs, "run")));
      if (!so_far.exploring) last_edit = Clock::now();
      if (!so_far.exploring && out_of_time()) shrinking_.end = ShrinkResult::End::budget;
      return !out_of_time() && time_since(last_edit) < limits_.exploring;
    };
    const input::Shrunk shrunk =
        input::shrink(description_, best.ready.input.text(),
                      [&](std::span<const std::string> batch) { return first_failing(batch, best); },
                      {.batch = workers_.size() == 1 ? 1 : workers_.size() * candidates_per_worker,
                       .keep_going = keep_going});
    shrinking_.runs = earlier_runs + shrunk.runs;
    return shrunk.steps > 0;
  }

  std::optional<std::size_t> first_failing(std::span<const std::string> batch, ComparisonResult& best) {
    std::vector<std::optional<ComparisonResult>> results(batch.size());
    workers_.while_true(batch.size(), [&](grade::Worker& worker, std::size_t index) {
      if (most_magnitude_ && magnitude_of(batch[index]) > *most_magnitude_) return true;
      ComparisonResult compared = comparison_.run(worker, Blob(batch[index]), options_);
      const bool fails = compared.fails_with(verdict_);
      if (fails || compared.kind == ComparisonResult::Kind::reference_failed) results[index] = std::move(compared);
      return !fails && !out_of_time();
    });
    for (std::size_t index = 0; index < results.size(); ++index) {
      if (!results[index]) continue;
      if (results[index]->fails_with(verdict_)) {
        best = std::move(*results[index]);
        return index;
      }
      ++shrinking_.unanswered;
      most_magnitude_ = magnitude_of(best.ready.input.view().bytes());
    }
    return std::nullopt;
  }

  bool out_of_time() const { return time_since(start_) >= limits_.budget; }

  const ReferenceComparison& comparison_;
  const input::Description& description_;
  const ShrinkLimits& limits_;
  Observer& observer_;
  grade::Workers& workers_;
  const Clock::time_point start_ = Clock::now();
  const Verdict verdict_;
  CompareOptions options_;
  std::optional<double>
      most_magnitude_;  ///< Set once the reference has failed, most likely on a large number.
  ShrinkResult shrinking_;
};

}  // namespace

ShrinkResult shrink(const ReferenceComparison& comparison, const input::Description& description, ComparisonResult failure,
                 const ShrinkLimits& limits, Observer& observer) {
  return Shrinker(comparison, description, std::move(failure), limits, observer).run();
}

ShrinkResult shortest_among_next(const ReferenceComparison& comparison, InputSource& source, std::uint64_t next_run, ComparisonResult failure,
                              const ShrinkLimits& limits, Observer& observer) {
  const Clock::time_point start = Clock::now();
  const Verdict verdict = failure.result.verdict;
  CompareOptions options = options_for_smaller_than(failure);
  options.confirm_time = true;
  std::mutex mutex;
  std::pair<std::uint64_t, std::size_t> best(failure.ready.input.size(),
                                             0);  // Of equal lengths, the earliest.
  ShrinkResult shrinking{.failure = std::move(failure)};

  const auto try_next = [&](grade::Worker& worker, std::size_t index) {
    const std::optional<Candidate> draw =
        source.draw(worker, next_run + index, std::numeric_limits<std::uint64_t>::max());
    if (!draw) return false;
    const std::pair<std::uint64_t, std::size_t> rank(draw->input.size(), index + 1);
    std::unique_lock lock(mutex);
    observer.progress("looking for a shorter input", ++shrinking.runs, further_seeds);
    if (rank < best) {
      lock.unlock();
      ComparisonResult compared = comparison.run(worker, draw->input, options);
      lock.lock();
      if (compared.fails_with(verdict) && rank < best) {
        best = rank;
        shrinking.failure = std::move(compared);
        shrinking.seed = draw->seed;
      }
    }
    return time_since(start) < std::min(limits.budget, time_for_further_seeds);
  };
  try {
    comparison.context().session.workers.while_true(further_seeds, try_next);
  } catch (const Cancelled&) {
    shrinking.end = ShrinkResult::End::interrupted;
  }
  shrinking.time = time_since(start);
  return shrinking;
}

}  // namespace judge::search
