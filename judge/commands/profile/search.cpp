#include "commands/profile/search.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/deadline.hpp"
#include "base/text.hpp"
#include "commands/profile/costly_inputs.hpp"

namespace judge::commands::profile {
namespace {

using namespace std::chrono_literals;

/// Short runs are the noisiest, and cheap to repeat.
constexpr Duration short_run = 100ms;

/// Among many inputs, one is bound to look slow by chance. Stops early once it is no slower than `to_beat`.
Timing timed_again(const Timer& timer, const Blob& input, Timing timing, Duration to_beat) {
  const int repeats = timing.cpu_time < short_run ? 2 : 1;
  for (int repeat = 0; repeat < repeats && !timing.failed() && timing.cpu_time > to_beat; ++repeat) {
    const Timing again = timer.run(input, std::nullopt);
    if (again.failed() || again.cpu_time < timing.cpu_time) timing = again;
  }
  return timing;
}

/// For one worker.
class SlowestGoal : public search::Goal {
 public:
  SlowestGoal(const Timer& timer, const Slowest& first, Duration budget)
      : timer_(timer),
        slowest_(first),
        end_of_budget_(Clock::now() + budget),
        counts_work_(timer.count_work) {}

  const Slowest& slowest() const { return slowest_; }
  std::string activity() const override {
    return "searching; the slowest takes " + judge::to_string(slowest_.timing.cpu_time);
  }

  search::AttemptResult attempt(grade::Worker& /*worker*/, const search::Candidate& candidate) override {
    search::AttemptResult outcome;
    const Blob& input = candidate.input;
    const bool counts_first = counts_work_ && candidate.strategy == CostlyInputs::edited;
    // What the count misses, such as work inside a library, shows when some edits are timed regardless.
    const bool is_promising = !counts_first || count_work(input, outcome) || candidate.run % 5 == 0;
    if (is_promising) {
      const Duration to_beat = slowest_.timing.cpu_time;
      const bool is_first = inputs_ == 0;
      Timing timing = is_first ? slowest_.timing : timer_.run(input, std::nullopt);
      const auto is_slowest = [&] { return is_first || timing.failed() || timing.cpu_time > to_beat; };
      if (!is_first && is_slowest()) {
        const Deadline unhurried(timing.failed() ? Deadline::never : Deadline::current());
        if (!timer_.validators_accept(input)) return {search::AttemptResult::Kind::invalid};
        timing = timed_again(timer_, input, timing, to_beat);
      }
      if (is_slowest()) {
        slowest_ = {input, candidate.origin, timing};
        outcome.features.push_back({most_time_key, seconds_in(timing.cpu_time)});
      }
      if (counts_work_ && !counts_first && !timing.failed() &&
          (is_slowest() || timing.cpu_time < short_run / 4))
        count_work(input, outcome);
    }
    ++inputs_;
    outcome.ends_search =
        slowest_.timing.failed() || (inputs_ >= fewest_telling_inputs && Clock::now() >= end_of_budget_);
    return outcome;
  }

 private:
  /// Whether it is the most so far, or could not be counted.
  bool count_work(const Blob& input, search::AttemptResult& outcome) {
    const std::optional<process::Coverage> coverage =
        timer_.count_work(input, 200ms + slowest_.timing.cpu_time * 5);
    if (!coverage) {
      // If that is so of the first input, counting costs too much for this program.
      counts_work_ = most_work_ > 0;
      return true;
    }
    outcome.features.push_back({most_work_key, static_cast<double>(coverage->work)});
    // An input that is the costliest in one loop alone may lead further than the costliest of all.
    for (const process::Coverage::Branch& branch : coverage->branches)
      outcome.features.push_back({most_work_key + 1 + branch.id, static_cast<double>(branch.hits)});
    return std::exchange(most_work_, std::max(most_work_, coverage->work)) < coverage->work;
  }

  const Timer& timer_;
  Slowest slowest_;
  Clock::time_point end_of_budget_;
  bool counts_work_;
  std::uint64_t most_work_ = 0;
  std::size_t inputs_ = 0;
};

}  // namespace

Slowest time_large_input(const Timer& timer, Duration budget) {
  constexpr std::uint64_t most_attempts = 20;
  const Clock::time_point deadline = Clock::now() + std::max<Duration>(budget, 5s);
  timer.observer.progress("timing the largest input");
  for (std::uint64_t attempt = 0; attempt < most_attempts; ++attempt) {
    search::Candidate large;
    try {
      const Deadline in_time(deadline);
      large = first_large_input(timer, attempt);
    } catch (const OutOfTime&) {
      throw Error(
          "no large input could be generated within the budget",
          "a `require` that random inputs seldom meet is slow: lower a count with --set, or raise --budget");
    }
    if (!timer.validators_accept(large.input)) continue;
    return {large.input, large.origin,
            timed_again(timer, large.input, timer.run(large.input, std::nullopt), {})};
  }
  throw Error("the problem's validators refuse the inputs that its input format describes",
              "add the missing constraints to the input format");
}

SlowestSearch find_slowest(const grade::Context& context, const Timer& timer, const Slowest& first,
                           const FindCollisions& find_collisions, Duration budget) {
  // Past the budget, for the last of the inputs without which it could not tell.
  constexpr Duration extra_time = 2s;
  if (first.timing.failed()) return {first};
  CostlyInputs inputs(context, timer, {.input = first.input, .origin = first.origin}, find_collisions);
  SlowestGoal goal(timer, first, budget);
  search::SearchResult result = search::run_search(
      context, inputs, goal, {.budget = budget + extra_time, .one_at_a_time = true}, timer.observer);
  if (result.end == search::SearchResult::End::interrupted) throw Cancelled();
  if (goal.slowest().timing.failed()) return {goal.slowest(), result.inputs};
  if (const std::size_t left = inputs.left_of_plan())
    result.notes.push_back(fmt::format("There was no time for {} of the shapes and stored cases.", left));
  if (result.refused > 0)
    result.notes.push_back(
        fmt::format("The validators refused {}.", count_of(result.refused, "slower input")));
  return {goal.slowest(), std::max<std::size_t>(result.inputs, 1),
          result.end == search::SearchResult::End::no_more_inputs, std::move(result.notes)};
}

}  // namespace judge::commands::profile
