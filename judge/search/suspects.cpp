#include "search/suspects.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <mutex>
#include <utility>

#include "base/deadline.hpp"
#include "base/text.hpp"
#include "search/features.hpp"
#include "search/reference_comparison.hpp"

namespace judge::search {
namespace {

class RefuteEach : public Goal {
 public:
  RefuteEach(const grade::Context& context, std::span<Suspect> suspects, std::optional<Duration> budget,
             std::size_t most_inputs, Observer& observer)
      : context_(context),
        reference_(*context.reference.built(context.session.workers.first())),
        suspects_(suspects),
        budget_(budget),
        inputs_left_(most_inputs),
        observer_(observer),
        spent_(suspects.size()) {
    for (const Suspect& suspect : suspects) comparisons_.emplace_back(context, suspect.built);
  }

  std::string activity() const override { return "stress-testing " + count_of(suspects_.size(), "program"); }

  AttemptResult attempt(grade::Worker& worker, const Candidate& candidate) override {
    grade::ReadyCase ready(candidate.input);
    // An input on which the reference needs more than the limit would not do as a case.
    const auto [execution, answer] = context_.reference.attempt(
        worker, ready,
        {.time_limit = grade::time_limit_for(context_.problem, reference_, nullptr), .warm = true});
    if (!execution.ended_well()) {
      if (context_.inputs.validators_objection(worker, ready.input, nullptr))
        return {AttemptResult::Kind::invalid};
      observer_.warn(
          {{},
           fmt::format("the reference {} itself gets {} on some valid input; `judge stress` finds one",
                       reference_.solution.name, to_string(execution.outcome.verdict))});
      return {AttemptResult::Kind::dropped};
    }
    ready.answer = answer;
    for (std::size_t index = 0; index < suspects_.size(); ++index) {
      if (is_due(index) && !try_on(worker, index, ready)) return {AttemptResult::Kind::invalid};
    }
    AttemptResult outcome;
    if (candidate.is_small()) outcome.features = features_of({.ready = ready});
    const std::lock_guard lock(mutex_);
    inputs_left_ -= std::min<std::size_t>(inputs_left_, 1);
    outcome.ends_search = inputs_left_ == 0 || std::ranges::all_of(suspects_, has_failed);
    return outcome;
  }

 private:
  static bool has_failed(const Suspect& suspect) { return suspect.counterexample.has_value(); }

  /// A slow suspect sits inputs out once it has had a third of the budget, and far more than the quickest.
  bool is_due(std::size_t index) {
    const std::lock_guard lock(mutex_);
    Duration least = spent_[index];
    for (std::size_t other = 0; other < suspects_.size(); ++other) {
      if (!has_failed(suspects_[other])) least = std::min(least, spent_[other]);
    }
    return !has_failed(suspects_[index]) && (!budget_ || spent_[index] <= std::max(*budget_ / 3, least * 2));
  }

  /// False if the validators refuse the input.
  bool try_on(grade::Worker& worker, std::size_t index, const grade::ReadyCase& ready) {
    const Clock::time_point start = Clock::now();
    Suspect& suspect = suspects_[index];
    std::optional<ProvenFailure> found;
    if (!prints_the_answer(worker, suspect.built, ready)) {
      const ComparisonResult compared =
          comparisons_[index].run(worker, ready, {.confirm_time = false, .explain = false});
      if (compared.kind == ComparisonResult::Kind::invalid) return false;
      if (compared.kind == ComparisonResult::Kind::failed) found = confirmed(worker, suspect.built, compared);
    }
    const std::lock_guard lock(mutex_);
    ++suspect.inputs_tried;
    spent_[index] += time_since(start);
    if (found && !suspect.counterexample) suspect.counterexample = std::move(found);
    return true;
  }

  /// Spares a checker program, which costs more than a warm run.
  bool prints_the_answer(grade::Worker& worker, const grade::BuiltSolution& built,
                         const grade::ReadyCase& ready) const {
    if (!ready.answer || checker_programs(context_.problem.checking).empty()) return false;
    const grade::Execution run = execute(context_, worker, built, ready, {.confirm = false, .warm = true});
    return run.ended_well() && run.output.hash() == ready.answer->hash();
  }

  std::optional<ProvenFailure> confirmed(grade::Worker& worker, const grade::BuiltSolution& built,
                                         const ComparisonResult& failure) const {
    if (failure.result.verdict == Verdict::judge_error)
      throw Error(fmt::format("{} could not be judged: {}", built.solution.name, failure.result.message));
    const Deadline unhurried(Deadline::never);
    // An answer that varies from run to run would make every program look wrong.
    if (is_failure(grade_case(context_, worker, reference_, failure.ready, {.explain = false}).verdict))
      return std::nullopt;
    return prove_failure(context_, worker, built, failure.ready);
  }

  const grade::Context& context_;
  const grade::BuiltSolution& reference_;
  std::span<Suspect> suspects_;
  std::optional<Duration> budget_;
  std::size_t inputs_left_;
  Observer& observer_;
  std::deque<ReferenceComparison> comparisons_;
  std::mutex mutex_;
  std::vector<Duration> spent_;
};

/// A worker keeps only a few programs warm, and one that is started anew for each input is far slower.
constexpr std::size_t largest_group = 6;

}  // namespace

SearchResult refute_each(const grade::Context& context, std::span<Suspect> suspects, SourceOptions inputs,
                         Observer& observer, std::size_t most_inputs) {
  inputs.runs_known_cases = false;
  const std::optional<Duration> budget = inputs.limits.budget;
  const Clock::time_point start = Clock::now();
  SearchResult result;
  for (std::size_t groups = (suspects.size() + largest_group - 1) / largest_group; groups > 0; --groups) {
    const std::span<Suspect> group = suspects.first(suspects.size() / groups);
    suspects = suspects.subspan(group.size());
    // One group's slow input must not leave the next with nothing.
    if (budget)
      inputs.limits.budget = std::max(*budget - time_since(start), *budget / 10) / static_cast<int>(groups);
    RefuteEach goal(context, group, inputs.limits.budget, most_inputs, observer);
    SearchResult part = run_search(context, *inputs_for(context, inputs), goal, inputs.limits, observer);
    if (part.end == SearchResult::End::interrupted) throw Cancelled();
    if (!result.obstacle && (part.checked >= result.checked || part.obstacle)) result = std::move(part);
  }
  if (result.checked == 0 && result.refused > 0 && !result.obstacle) {
    result.obstacle = Error("the problem's validators refuse the inputs that were tried",
                            "add the missing constraints to the input format, or mend the generator");
  }
  return result;
}

std::optional<ProvenFailure> prove_failure(const grade::Context& context, grade::Worker& worker,
                                           const grade::BuiltSolution& built, const grade::ReadyCase& ready) {
  constexpr int most_runs = 8;
  constexpr double clear_excess = 1.5;
  const Clock::time_point start = Clock::now();
  grade::CaseResult result;
  for (int run = 0; run < most_runs && time_since(start) < std::chrono::milliseconds(500); ++run) {
    result = grade_case(context, worker, built, ready, {.patience = clear_excess, .confirm = false});
    if (!is_failure(result.verdict) || result.verdict == Verdict::judge_error) return std::nullopt;
    const Duration clearly_slow = scaled(result.time_limit, clear_excess);
    if (result.verdict == Verdict::time_limit && result.cpu_time < clearly_slow &&
        result.cpu_time > result.time_limit) {
      return std::nullopt;
    }
  }
  return ProvenFailure{ready, result};
}

Duration brief_limit(Duration reference_time) { return std::chrono::milliseconds(50) + reference_time * 8; }

}  // namespace judge::search
