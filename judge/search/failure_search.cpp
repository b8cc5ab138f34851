#include "search/failure_search.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/deadline.hpp"
#include "base/text.hpp"
#include "grade/coverage.hpp"
#include "search/features.hpp"

namespace judge::search {
namespace {

using namespace std::chrono_literals;
using Kind = ComparisonResult::Kind;

/// A crash on an input up to this scale is a bug in the reference. Above it, its arrays may just be small.
constexpr std::uint64_t largest_scale_owed = 10;
/// A reference that crashes only after so many runs is sound enough for the search to go on.
constexpr std::uint64_t runs_that_prove_a_reference = 200;
constexpr std::size_t sample_size = 10;
constexpr Duration time_for_sample = 2s;
/// So many equal answers are worth a remark.
constexpr std::size_t answers_that_should_vary = 20;

Duration slower_time(const ComparisonResult& compared) {
  return std::max(compared.result.cpu_time, compared.reference_time);
}

Duration first_reference_limit(const Problem& problem, const SearchLimits& limits) {
  return std::max<Duration>(
      limits.budget ? std::min(*limits.budget / 10, problem.time_limit) : problem.time_limit, 250ms);
}

grade::ReadyCase ready_case_of(const grade::Context& context, grade::Worker& worker,
                               const Candidate& candidate) {
  return candidate.test != nullptr ? load_case(context, worker, *candidate.test)
                                   : grade::ReadyCase(candidate.input);
}

AttemptResult::Kind outcome_of(Kind kind) {
  switch (kind) {
    case Kind::passed:
    case Kind::failed:
      return AttemptResult::Kind::checked;
    case Kind::invalid:
      return AttemptResult::Kind::invalid;
    case Kind::dropped:
      return AttemptResult::Kind::dropped;
    default:
      return AttemptResult::Kind::unchecked;
  }
}

}  // namespace

FailureSearch::FailureSearch(const ReferenceComparison& comparison, const FailureSearchOptions& options,
                             Observer& observer)
    : comparison_(comparison),
      limits_(options.limits),
      build_(options.build),
      doubts_inputs_(options.doubts_inputs),
      largest_number_(largest_number_in(comparison.context().inputs.description())),
      observer_(observer),
      reference_limits_(first_reference_limit(comparison.context().problem, limits_)) {}

std::uint64_t FailureSearch::largest_scale() const {
  const std::lock_guard lock(mutex_);
  return reference_limits_.most_scale();
}

FailureSearchResult FailureSearch::run(InputSource& source) {
  FailureSearchResult result{run_search(comparison_.context(), source, *this, limits_, observer_)};
  // Workers may have run on past the last input that counts.
  if (result.end == SearchResult::End::reached || result.end == SearchResult::End::interrupted)
    result.finding = std::move(finding_);
  try {
    if (!result.finding) result.finding = confirmed_time_out(result);
    if (!result.finding && rare_reference_crash_ && rare_reference_crash_->first.run < result.next_run)
      result.finding = std::move(rare_reference_crash_);
    if (!result.finding && result.end != SearchResult::End::interrupted) check_sample_with_validators(result);
  } catch (const Cancelled&) {
    result.end = SearchResult::End::interrupted;
    if (!result.finding) result.finding = std::move(time_out_);
  }
  describe_reference(result);
  if (result.dropped > 0) {
    result.notes.push_back(fmt::format("To save time, it gave up on {} that {} slow.",
                                       count_of(result.dropped, "other input"),
                                       result.dropped == 1 ? "was" : "were"));
  }
  return result;
}

std::optional<FoundFailure> FailureSearch::confirmed_time_out(FailureSearchResult& result) {
  if (!time_out_ || result.end == SearchResult::End::interrupted || time_out_->first.is_small())
    return std::move(time_out_);
  observer_.progress("confirming a time-out");
  ComparisonResult again =
      comparison_.run(comparison_.context().session.workers.first(), time_out_->failure.ready,
                      {.with_reference = false, .warm = false});
  if (again.kind == Kind::failed) return FoundFailure{std::move(again), time_out_->first};
  result.notes.push_back(
      fmt::format("An input of {} was over the time limit once, but took {} when it ran alone.",
                  to_string(ByteSize{again.ready.input.size()}), to_string(again.result.cpu_time)));
  return std::nullopt;
}

AttemptResult FailureSearch::attempt(grade::Worker& worker, const Candidate& candidate) {
  ComparisonResult compared = compare(worker, candidate);
  remember(candidate, compared);
  AttemptResult outcome{outcome_of(compared.kind)};
  if (is_worth_editing(candidate, compared)) outcome.features = features_of(compared);
  if (compared.kind != Kind::failed) return outcome;
  outcome.ends_search = keep_finding(candidate, std::move(compared));
  if (!outcome.ends_search) outcome.kind = AttemptResult::Kind::unchecked;
  return outcome;
}

// Most bugs show on the first inputs, sooner than a traced copy could be compiled.
void FailureSearch::prepare_feedback() {
  const grade::Context& context = comparison_.context();
  observer_.progress("compiling for feedback");
  context.session.workers.for_each(2, [&](grade::Worker& worker, std::size_t index) {
    if (index == 0) {
      traced_.solution = with_coverage(context, worker, comparison_.solution(), build_);
    } else if (comparison_.reference() != nullptr) {
      traced_.reference = with_coverage(context, worker, *comparison_.reference());
    }
  });
}

ComparisonResult FailureSearch::compare(grade::Worker& worker, const Candidate& candidate) {
  const Difficulty difficulty{candidate.scale, magnitude_of(candidate.input.view().bytes(), largest_number_)};
  const grade::ReadyCase ready = ready_case_of(comparison_.context(), worker, candidate);
  ComparisonResult compared = run_at_pace(worker, candidate, ready, difficulty);

  if (compared.kind == Kind::reference_failed)
    return after_reference_failed(worker, candidate, difficulty, std::move(compared));
  if (compared.kind == Kind::failed && candidate.test == nullptr &&
      compared.result.verdict != Verdict::judge_error &&
      (candidate.scale <= largest_scale_owed || doubts_inputs_)) {
    comparison_.add_answer(worker, compared, first_reference_limit(comparison_.context().problem, limits_));
    if (compared.reference_crashes_too())
      return after_reference_failed(worker, candidate, difficulty, compared);
  }
  if (compared.ready.answer && !ready.answer) {
    const std::lock_guard lock(mutex_);
    reference_limits_.answered(difficulty, compared.reference_time);
    if (answered_++ == 0) only_answer_ = compared.ready.answer;
    if (only_answer_ && only_answer_->hash() != compared.ready.answer->hash()) only_answer_.reset();
  }
  return compared;
}

/// Traces a small input, and cuts it short if slow ones have had their share of the time.
ComparisonResult FailureSearch::run_at_pace(grade::Worker& worker, const Candidate& candidate,
                                            const grade::ReadyCase& ready, const Difficulty& difficulty) {
  std::unique_lock lock(mutex_);
  CompareOptions options{.with_reference = reference_limits_.covers(difficulty),
                         .reference_limit = reference_limits_.time_limit()};
  const SlowInputs::Pace pace = slow_inputs_.pace(
      options, limits_.steering_budget() ? std::optional(comparison_.time_limit()) : std::nullopt);
  const bool is_as_large_as_time_out =
      time_out_ && candidate.input.size() * 2 > time_out_->first.input.size();
  lock.unlock();
  if (ready.test != nullptr) return comparison_.run(worker, ready, options);
  if (!candidate.is_small()) {
    options.confirm_time = !puts_off_time_outs(candidate);
    return is_as_large_as_time_out ? ComparisonResult{.kind = Kind::dropped}
                                   : comparison_.run(worker, ready, options);
  }

  const Clock::time_point start = Clock::now();
  std::optional<ComparisonResult> compared;
  // Tracing is slow and may hide undefined behaviour. So it is mostly for edits, which get one branch
  // further.
  const std::uint64_t traced_in_eight = candidate.is_edit_of_kept ? 6 : 1;
  if ((traced_.solution || traced_.reference) && candidate.run % 8 < traced_in_eight)
    compared = comparison_.trace(worker, ready, pace.traced, traced_);
  const bool was_traced = compared && is_sound(*compared);
  if (!was_traced) compared = comparison_.run(worker, ready, pace.ordinary);

  lock.lock();
  const Duration cpu_time = slower_time(*compared);
  slow_inputs_.spend(time_since(start), !pace.ordinary.time_limit_is_brief && slow_inputs_.is_slow(cpu_time));
  if (is_sound(*compared)) slow_inputs_.finished_in(cpu_time);
  return std::move(*compared);
}

/// Whether it passed all the checks that there are.
bool FailureSearch::is_sound(const ComparisonResult& compared) const {
  return compared.kind == Kind::passed ||
         (compared.kind == Kind::unchecked && comparison_.reference() == nullptr);
}

bool FailureSearch::is_worth_editing(const Candidate& candidate, const ComparisonResult& compared) const {
  if (!candidate.is_small() || !is_sound(compared)) return false;
  const std::lock_guard lock(mutex_);
  return !limits_.steering_budget() || !slow_inputs_.is_slow(slower_time(compared));
}

ComparisonResult FailureSearch::after_reference_failed(grade::Worker& worker, const Candidate& candidate,
                                                       const Difficulty& difficulty,
                                                       ComparisonResult compared) {
  const grade::CaseResult failure = compared.reference_failure.value_or(compared.result);
  const bool crashed = ComparisonResult::is_crash(failure.verdict);
  std::unique_lock lock(mutex_);
  if (crashed && doubts_inputs_) {
    ++reference_crashes_;
    last_reference_failure_ = failure;
    return {.kind = Kind::invalid};
  }
  if (crashed && candidate.scale <= largest_scale_owed && candidate.subtests == 0)
    return comparison_.blame_reference(std::move(compared));
  // Of many sub-tests, it cannot be said which was too much.
  if (candidate.subtests > 0) return {.kind = Kind::unchecked};
  if (reference_limits_.gave_up(difficulty)) {
    last_reference_failure_ = failure;
    return compared;
  }

  // There is nothing easier to give it, so it gets more time.
  CompareOptions patient;
  if (limits_.budget) patient.reference_limit = std::max(*limits_.budget / 2, reference_limits_.time_limit());
  lock.unlock();
  compared = comparison_.run(worker, grade::ReadyCase(candidate.input), patient);
  return compared.kind == Kind::reference_failed ? comparison_.blame_reference(std::move(compared))
                                                 : compared;
}

/// A wrong answer on a small input says more than a time-out, so the rest of a budget goes to looking for
/// one.
bool FailureSearch::puts_off_time_outs(const Candidate& candidate) const {
  return limits_.steering_budget() && comparison_.reference() != nullptr && candidate.test == nullptr;
}

/// Returns whether it ends the search.
bool FailureSearch::keep_finding(const Candidate& candidate, ComparisonResult failure) {
  std::optional<FoundFailure>* kept = &finding_;
  if (failure.blames_reference && candidate.run >= runs_that_prove_a_reference) kept = &rare_reference_crash_;
  // On a small input that the reference can do, a time-out is most likely a hang.
  if (failure.fails_with(Verdict::time_limit) && puts_off_time_outs(candidate) &&
      (!candidate.is_small() || failure.reference_failure))
    kept = &time_out_;
  const std::lock_guard lock(mutex_);
  if (kept == &time_out_) slow_inputs_.note_time_out();
  if (!*kept || candidate.run < (*kept)->first.run) *kept = FoundFailure{std::move(failure), candidate};
  return kept == &finding_;
}

void FailureSearch::remember(const Candidate& candidate, const ComparisonResult& compared) {
  if (comparison_.context().problem.validators.empty() || candidate.test != nullptr) return;
  const std::lock_guard lock(mutex_);
  if (compared.kind == Kind::invalid) {
    if (!compared.result.message.empty()) objection_ = compared.result.message;
  } else if (compared.kind != Kind::dropped) {
    sample_.emplace(candidate.input.hash(), candidate.input);
    if (sample_.size() > sample_size) sample_.erase(std::prev(sample_.end()));
  }
}

// Validators are slow, so they see only the failures. But a pass on inputs that they all refuse is none.
void FailureSearch::check_sample_with_validators(FailureSearchResult& result) {
  const grade::Context& context = comparison_.context();
  std::vector<Blob> inputs;
  inputs.reserve(sample_.size());
  for (const auto& entry : sample_) inputs.push_back(entry.second);
  std::size_t accepted = 0;
  std::size_t refused = 0;
  const Clock::time_point end = limits_.budget ? Clock::now() + time_for_sample : Deadline::never;
  try {
    context.session.workers.for_each(inputs.size(), [&](grade::Worker& worker, std::size_t index) {
      const Deadline in_time(end);
      observer_.progress("validating");
      const auto objection = context.inputs.validators_objection(worker, inputs[index], nullptr);
      const std::lock_guard lock(mutex_);
      ++(objection ? refused : accepted);
      if (objection) objection_ = objection;
    });
  } catch (const OutOfTime&) {
    if (accepted + refused == 0) result.notes.emplace_back("The validator was too slow to check any input.");
  }
  if (!objection_) return;
  const std::size_t refused_failures = result.refused - std::min(result.refused, reference_crashes_);
  result.refused += refused;
  if (accepted == 0) {
    result.obstacle = Error("no input of the search was found valid: " + *objection_,
                            "make the description or the generator agree with the validator");
    return;
  }
  if (refused_failures > 0) {
    result.notes.push_back(fmt::format("A program failed on {}, which the validator refused.",
                                       count_of(refused_failures, "other input")));
  }
  if (refused > 0) {
    result.notes.push_back(
        fmt::format("The validator refused {} in a sample of {} inputs, so not all that passed were valid.",
                    refused, accepted + refused));
  }
}

void FailureSearch::describe_reference(FailureSearchResult& result) const {
  if (comparison_.reference() == nullptr) return;
  const std::string& name = comparison_.reference()->solution.name;
  if (only_answer_ && answered_ >= answers_that_should_vary && !result.finding) {
    const std::string answer(trim(only_answer_->view().bytes()));
    result.notes.push_back(
        answer.empty() ? fmt::format("{} printed nothing on any input.", name)
                       : fmt::format("{} answered \"{}\" to every input, so a bug in any other answer "
                                     "would go unseen.",
                                     name, clip(split_lines(answer).front(), 20)));
  }
  if (!last_reference_failure_) return;
  if (answered_ == 0 && !result.finding) {
    result.obstacle = Error(
        "no input was compared: " + describe_failure(*comparison_.reference(), *last_reference_failure_),
        "mend it, or narrow the inputs with --set or in the description");
  }
  if (reference_crashes_ > 0) {
    result.notes.push_back(fmt::format("{} crashed on {}, which were taken to be invalid.", name,
                                       count_of(reference_crashes_, "other input")));
  }
  const Verdict verdict = last_reference_failure_->verdict;
  const std::string_view trouble = verdict == Verdict::time_limit     ? "is too slow for"
                                   : verdict == Verdict::memory_limit ? "runs out of memory on"
                                                                      : "fails on";
  std::vector<std::string> bounds;
  if (reference_limits_.limits_scale())
    bounds.push_back(fmt::format("of up to {}", to_string(result.largest_checked)));
  if (reference_limits_.limits_magnitude())
    bounds.push_back("with numbers up to " + reference_limits_.most_magnitude_text());
  if (!bounds.empty()) {
    result.reference_limits =
        fmt::format("{} {} large inputs, so their size was lowered: it answered those {}", name, trouble,
                    join(bounds, " and "));
  } else if (reference_crashes_ == 0) {
    result.reference_limits = fmt::format("{} {} a few inputs", name, trouble);
  }
}

}  // namespace judge::search
