#include "search/shrink.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <utility>

#include "base/deadline.hpp"
#include "base/text.hpp"
#include "input/search/shrink.hpp"
#include "program/crash.hpp"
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
/// The reference is asked whether an input is valid only while that is cheap.
constexpr ByteSize longest_input_for_reference = ByteSize::kibibytes(1);
constexpr int most_reference_time_outs = 3;

CompareOptions options_for_smaller_than(const ComparisonResult& failure) {
  return {.with_reference = failure.result.verdict == Verdict::wrong_answer,
          .reference_limit = std::max<Duration>(failure.reference_time * 3, 500ms),
          .confirm_time = false,
          .confirm_answer = false};
}

/// 0 if it did not crash, or does not say where.
int crash_line(const ReferenceComparison& comparison, const ComparisonResult& failure) {
  if (!failure.fails_with(Verdict::runtime_error) || !failure.result.details) return 0;
  const auto crash =
      program::explain_crash(*comparison.solution().build.program, failure.result.details->errors);
  return crash ? crash->where.line : 0;
}

class Shrinker {
 public:
  Shrinker(const ReferenceComparison& comparison, const input::Description* description,
           ComparisonResult failure, const ShrinkLimits& limits, Observer& observer)
      : comparison_(comparison),
        description_(description),
        limits_(limits),
        observer_(observer),
        workers_(comparison.context().session.workers),
        verdict_(failure.result.verdict),
        options_(options_for_smaller_than(failure)),
        asks_reference_(!failure.reference_crashes_too() ||
                        failure.ready.input.size() > longest_input_for_reference.bytes),
        crash_line_(crash_line(comparison, failure)),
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
    ComparisonResult compared =
        comparison_.run(workers_.first(), grade::ReadyCase(input), {.with_reference = false, .warm = false});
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
    const Hash original = best.ready.input.hash();
    try {
      const Deadline in_time(deadline());
      const auto try_batch = [&](std::span<const std::string> batch) { return first_failing(batch, best); };
      const input::ShrinkOptions options{
          .batch = workers_.size() == 1 ? 1 : workers_.size() * candidates_per_worker,
          .keep_going = keep_going};
      const input::Shrunk shrunk =
          description_ != nullptr ? input::shrink(*description_, best.ready.input.text(), try_batch, options)
                                  : input::shrink_text(best.ready.input.text(), try_batch, options);
      shrinking_.runs = earlier_runs + shrunk.runs;
    } catch (const OutOfTime&) {
      shrinking_.end = ShrinkResult::End::budget;
    }
    return best.ready.input.hash() != original;
  }

  /// An input on which both programs crash is probably invalid, in a way that the description cannot say.
  ComparisonResult compare(grade::Worker& worker, const std::string& input) {
    const Deadline in_time(deadline());
    ComparisonResult compared = comparison_.run(worker, grade::ReadyCase(Blob(input)), options_);
    if (!compared.fails_with(verdict_)) return compared;
    // A broken text makes most programs crash, but seldom in the same place.
    if (description_ == nullptr && crash_line(comparison_, compared) != crash_line_) return {};
    const bool is_cheap =
        input.size() <= longest_input_for_reference.bytes && reference_time_outs_ < most_reference_time_outs;
    if (description_ != nullptr && !(asks_reference_ && is_cheap)) return compared;
    comparison_.add_answer(worker, compared, *options_.reference_limit);
    if (compared.reference_crashes_too()) return {};
    if (compared.reference_failure) ++reference_time_outs_;
    return compared;
  }

  std::optional<std::size_t> first_failing(std::span<const std::string> batch, ComparisonResult& best) {
    std::vector<std::optional<ComparisonResult>> results(batch.size());
    workers_.while_true(batch.size(), [&](grade::Worker& worker, std::size_t index) {
      if (most_magnitude_ && magnitude_of(batch[index]) > *most_magnitude_) return true;
      ComparisonResult compared = compare(worker, batch[index]);
      const bool fails = compared.fails_with(verdict_);
      if (fails || compared.kind == ComparisonResult::Kind::reference_failed)
        results[index] = std::move(compared);
      return !fails && !out_of_time();
    });
    for (std::size_t index = 0; index < results.size(); ++index) {
      if (!results[index]) continue;
      if (results[index]->fails_with(verdict_)) {
        best = std::move(*results[index]);
        return index;
      }
      // Without a description, that is how an invalid input shows.
      if (description_ == nullptr) continue;
      ++shrinking_.unanswered;
      most_magnitude_ = magnitude_of(best.ready.input.view().bytes());
    }
    return std::nullopt;
  }

  Clock::time_point deadline() const { return start_ + limits_.budget + 1s; }
  bool out_of_time() const { return time_since(start_) >= limits_.budget; }

  const ReferenceComparison& comparison_;
  const input::Description* description_;  ///< Null for plain text.
  const ShrinkLimits& limits_;
  Observer& observer_;
  grade::Workers& workers_;
  const Clock::time_point start_ = Clock::now();
  const Verdict verdict_;
  CompareOptions options_;
  const bool asks_reference_;
  const int crash_line_;
  std::atomic<int> reference_time_outs_ = 0;
  /// Set once the reference has failed, most likely on a large number.
  std::optional<double> most_magnitude_;
  ShrinkResult shrinking_;
};

/// The goal of a search for a shorter input with the same verdict.
class ShorterFailure : public Goal {
 public:
  ShorterFailure(const ReferenceComparison& comparison, ShrinkResult& best)
      : comparison_(comparison),
        verdict_(best.failure.result.verdict),
        options_(options_for_smaller_than(best.failure)),
        best_(best),
        best_rank_(best.failure.ready.input.size(), 0) {
    options_.confirm_time = true;
  }

  std::string activity() const override { return "looking for a shorter input"; }

  AttemptResult attempt(grade::Worker& worker, const Candidate& candidate) override {
    const Rank rank(candidate.input.size(), candidate.run + 1);
    std::unique_lock lock(mutex_);
    if (rank > best_rank_) return {};
    lock.unlock();
    ComparisonResult compared = comparison_.run(worker, grade::ReadyCase(candidate.input), options_);
    if (!compared.fails_with(verdict_)) return {};
    comparison_.add_answer(worker, compared, *options_.reference_limit);
    lock.lock();
    if (compared.reference_crashes_too() || rank > best_rank_) return {};
    best_rank_ = rank;
    best_.failure = std::move(compared);
    best_.seed = candidate.seed;
    return {};
  }

 private:
  using Rank = std::pair<std::uint64_t, std::uint64_t>;  ///< Of equal lengths, the earliest is best.

  const ReferenceComparison& comparison_;
  const Verdict verdict_;
  CompareOptions options_;
  std::mutex mutex_;
  ShrinkResult& best_;
  Rank best_rank_;
};

}  // namespace

ShrinkResult shrink(const ReferenceComparison& comparison, const input::Description& description,
                    ComparisonResult failure, const ShrinkLimits& limits, Observer& observer) {
  return Shrinker(comparison, &description, std::move(failure), limits, observer).run();
}

ShrinkResult shrink_text(const ReferenceComparison& comparison, ComparisonResult failure,
                         const ShrinkLimits& limits, Observer& observer) {
  return Shrinker(comparison, nullptr, std::move(failure), limits, observer).run();
}

ShrinkResult shortest_failure(const ReferenceComparison& comparison, InputSource& source,
                              ComparisonResult failure, const ShrinkLimits& limits, Observer& observer) {
  ShrinkResult best{.failure = std::move(failure)};
  ShorterFailure goal(comparison, best);
  const SearchResult searched =
      run_search(comparison.context(), source, goal,
                 {std::min(limits.budget, time_for_further_seeds), further_seeds}, observer);
  if (searched.end == SearchResult::End::interrupted) best.end = ShrinkResult::End::interrupted;
  best.runs = searched.inputs;
  best.time = searched.time;
  return best;
}

}  // namespace judge::search
