#include "search/reference_comparison.hpp"

#include <algorithm>
#include <memory>

#include "base/deadline.hpp"

namespace judge::search {
namespace {

using Kind = ComparisonResult::Kind;

/// Even at the end of a budget a solution may run this long, so that a hang shows under the usual limits.
constexpr Duration least_time_for_solution = std::chrono::seconds(3);

bool is_time_out(const grade::Execution& execution) {
  return execution.outcome.verdict == Verdict::time_limit;
}

grade::Execution execute_solution(const grade::Context& context, grade::Worker& worker,
                                  const grade::BuiltSolution& solution, const grade::ReadyCase& ready,
                                  const grade::RunOptions& options) {
  const Deadline in_time(
      std::max<Clock::time_point>(Deadline::current(), Clock::now() + least_time_for_solution));
  return execute(context, worker, solution, ready, options);
}

}  // namespace

ReferenceComparison::ReferenceComparison(const grade::Context& context, const grade::BuiltSolution& solution,
                                         std::optional<Duration> time_limit)
    : context_(context),
      solution_(solution),
      reference_(grade::needs_answers(context.problem)
                     ? context.reference.built(context.session.workers.first())
                     : nullptr),
      time_limit_(time_limit.value_or(grade::time_limit_for(context.problem, solution, nullptr))) {}

ComparisonResult ReferenceComparison::run(grade::Worker& worker, const grade::ReadyCase& ready,
                                          const CompareOptions& options) const {
  CompareOptions first = options;
  first.warm = options.warm && trusts_warm_starts_;
  first.confirm_time = options.confirm_time && !first.warm && !options.time_limit_is_brief;
  bool was_warm = false;
  ComparisonResult compared = run_once(worker, ready, first, {}, was_warm);
  if (!is_failure(compared.result.verdict)) return compared;

  const bool timed_out = compared.result.verdict == Verdict::time_limit;
  // The end of a budget must not lose a finding.
  const Deadline unhurried(compared.kind == Kind::failed ? Deadline::never : Deadline::current());
  if (ready.test == nullptr) {
    if (const auto objection = context_.inputs.validators_objection(worker, ready.input, nullptr)) {
      compared.kind = Kind::invalid;
      compared.result.message = *objection;
    }
  }
  if (compared.kind != Kind::failed || !(timed_out ? options.confirm_time && first.warm : was_warm))
    return compared;

  CompareOptions ordinary = options;
  ordinary.warm = false;
  if (options.time_limit_is_brief) ordinary.time_limit.reset();
  if (options.reference_limit_is_brief) ordinary.reference_limit.reset();
  ordinary.time_limit_is_brief = ordinary.reference_limit_is_brief = false;
  const Duration reference_time = compared.reference_time;
  compared = run_once(worker, options.confirm_answer ? ready : compared.ready, ordinary, {}, was_warm);
  compared.reference_time = std::max(compared.reference_time, reference_time);
  // Either the warm start was to blame or the program is flaky. Ordinary runs will tell.
  if (!timed_out && !is_failure(compared.result.verdict)) trusts_warm_starts_ = false;
  return compared;
}

ComparisonResult ReferenceComparison::trace(grade::Worker& worker, const grade::ReadyCase& ready,
                                            const CompareOptions& options,
                                            const TracedPrograms& traced) const {
  CompareOptions quick = options;
  quick.warm = trusts_warm_starts_;
  quick.confirm_time = quick.explain = false;
  bool was_warm = false;
  return run_once(worker, ready, quick, traced, was_warm);
}

ComparisonResult ReferenceComparison::run_once(grade::Worker& worker, const grade::ReadyCase& ready,
                                               const CompareOptions& options, const TracedPrograms& traced,
                                               bool& was_warm) const {
  ComparisonResult compared{.kind = Kind::failed, .ready = ready};
  try {
    const bool has_own_limit = ready.test != nullptr && ready.test->time_limit;
    const grade::RunOptions run_options{
        .time_limit = options.time_limit || has_own_limit ? options.time_limit : time_limit_,
        .confirm = options.confirm_time,
        .warm = options.warm,
        .explain = options.explain};
    grade::Execution execution = execute_solution(
        context_, worker, traced.solution ? *traced.solution : solution_, ready, run_options);
    if (options.time_limit_is_brief && is_time_out(execution)) return {.kind = Kind::dropped, .ready = ready};
    was_warm = execution.result.warm;
    compared.output = execution.output;
    compared.solution_coverage = std::move(execution.result.coverage);

    if (execution.ended_well() && reference_ != nullptr && options.with_reference && !ready.answer) {
      // Where the solution needs long, even a good reference may.
      CompareOptions fair = options;
      if (fair.reference_limit)
        fair.reference_limit = std::max(*fair.reference_limit, execution.result.cpu_time * 2);
      grade::Reference::Attempt attempt = run_reference(worker, ready, fair, traced);
      compared.reference_coverage = std::move(attempt.execution.result.coverage);
      was_warm |= attempt.execution.result.warm && options.confirm_answer;
      compared.reference_time = attempt.execution.result.cpu_time;
      if (!attempt.answer && !(options.reference_limit_is_brief && is_time_out(attempt.execution))) {
        compared.kind = Kind::reference_failed;
        compared.result = conclude(context_, worker, *reference_, ready, attempt.execution);
        return compared;
      }
      compared.ready.answer = attempt.answer;
    }
    compared.result = judge_output(worker, compared.ready, execution, run_options);
  } catch (const ProblemFault& fault) {
    compared.result = grade::result_of_fault("", fault, &ready.input);
  }
  if (compared.result.verdict == Verdict::accepted) compared.kind = Kind::passed;
  if (compared.result.verdict == Verdict::skipped) compared.kind = Kind::unchecked;
  return compared;
}

grade::Reference::Attempt ReferenceComparison::run_reference(grade::Worker& worker,
                                                             const grade::ReadyCase& ready,
                                                             const CompareOptions& options,
                                                             const TracedPrograms& traced) const {
  const grade::RunOptions run_options{
      .time_limit = options.reference_limit, .confirm = false, .warm = options.warm};
  if (!traced.reference) return context_.reference.attempt(worker, ready, run_options);
  grade::Reference::Attempt attempt{execute(context_, worker, *traced.reference, ready, run_options)};
  if (attempt.execution.ended_well()) attempt.answer = as_answer(context_, *reference_, attempt.execution);
  return attempt;
}

// With no answer, `conclude` lets the output stand in for one and overlooks a checker that then fails. Where
// the checker is all that there is to go by, that would make a search pass without having checked anything.
grade::CaseResult ReferenceComparison::judge_output(grade::Worker& worker, const grade::ReadyCase& ready,
                                                    const grade::Execution& execution,
                                                    const grade::RunOptions& options) const {
  const Problem& problem = context_.problem;
  if (ready.answer || reference_ != nullptr || !execution.ended_well() || problem.interactor ||
      checker_programs(problem.checking).empty())
    return conclude(context_, worker, solution_, ready, execution, options);

  grade::ReadyCase standing_in = ready;
  standing_in.answer = as_answer(context_, solution_, execution);
  grade::CaseResult result = conclude(context_, worker, solution_, standing_in, execution, options);
  if (result.verdict == Verdict::accepted) result.verdict = Verdict::skipped;
  if (result.verdict == Verdict::judge_error && result.hint.empty()) {
    result.hint =
        "a checker rejects by exiting with 1. It got the output in place of an answer: if it needs a real "
        "one, name a correct solution with --against";
  }
  if (result.details) {
    auto details = std::make_shared<grade::FailureDetails>(*result.details);
    details->expected.reset();
    result.details = std::move(details);
  }
  return result;
}

void ReferenceComparison::add_answer(grade::Worker& worker, ComparisonResult& failure,
                                     Duration reference_limit) const {
  if (failure.ready.answer || failure.reference_crashes_too() || reference_ == nullptr) return;
  const Deadline unhurried(Deadline::never);
  const auto [execution, answer] =
      context_.reference.attempt(worker, failure.ready, {.time_limit = reference_limit});
  failure.ready.answer = answer;
  failure.reference_time = execution.result.cpu_time;
  failure.reference_failure.reset();
  if (!answer) failure.reference_failure = conclude(context_, worker, *reference_, failure.ready, execution);
}

ComparisonResult ReferenceComparison::blame_reference(ComparisonResult compared) const {
  if (compared.reference_failure) {
    compared.result = *compared.reference_failure;
    compared.result.message = solution_.solution.name +
                              " fails, but the reference fails too, so the input is probably invalid; " +
                              describe_failure(*reference_, compared.result);
    compared.result.hint = "add what the statement promises to the description or the generator";
  } else {
    compared.result.message = describe_failure(*reference_, compared.result);
  }
  compared.kind = Kind::failed;
  compared.blames_reference = true;
  compared.result.verdict = Verdict::judge_error;
  if (compared.result.hint.empty())
    compared.result.hint =
        "if it is meant for small values only, narrow them with --set or in the description";
  return compared;
}

}  // namespace judge::search
