#include "search/reference_comparison.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace judge::search {

ReferenceComparison::ReferenceComparison(const grade::Context& context, const grade::BuiltSolution& suspect,
           const grade::BuiltSolution* reference, std::optional<Duration> time_limit)
    : context_(context),
      suspect_(suspect),
      reference_(grade::needs_answers(context.problem) ? reference : nullptr),
      time_limit_(time_limit.value_or(grade::time_limit_for(context.problem, suspect, nullptr))) {}

ComparisonResult ReferenceComparison::run(grade::Worker& worker, const Blob& input, const CompareOptions& options) const {
  if (const auto objection = context_.inputs.validators_objection(worker, input, nullptr)) {
    ComparisonResult refused{.ready = grade::ReadyCase(input)};
    refused.result.message = *objection;
    return refused;
  }
  CompareOptions first = options;
  first.warm = options.warm && trusts_warm_starts_;
  first.confirm_time = options.confirm_time && !first.warm;
  bool was_warm = false;
  ComparisonResult compared = run_once(worker, grade::ReadyCase(input), first, was_warm);

  const bool timed_out = compared.result.verdict == Verdict::time_limit;
  const bool doubts_time = compared.kind == ComparisonResult::Kind::failed && options.confirm_time && first.warm;
  if (!(timed_out ? doubts_time : was_warm && is_failure(compared.result.verdict))) return compared;

  CompareOptions ordinary = options;
  ordinary.warm = false;
  compared = run_once(worker, options.confirm_answer ? grade::ReadyCase(input) : compared.ready, ordinary, was_warm);
  // Either the warm start was to blame or the program is flaky. Ordinary runs will tell.
  if (!timed_out && !is_failure(compared.result.verdict)) trusts_warm_starts_ = false;
  return compared;
}

ComparisonResult ReferenceComparison::run_once(grade::Worker& worker, const grade::ReadyCase& ready, const CompareOptions& options,
                     bool& was_warm) const {
  ComparisonResult compared{.kind = ComparisonResult::Kind::failed, .ready = ready};
  try {
    const grade::RunOptions run_options{.time_limit = options.time_limit.value_or(time_limit_),
                                        .confirm = options.confirm_time,
                                        .warm = options.warm};
    const grade::Execution execution = execute(context_, worker, suspect_, compared.ready, run_options);
    was_warm = execution.result.warm;
    compared.output = execution.output;

    if (execution.ended_well() && reference_ != nullptr && options.reference_limit && !ready.answer) {
      const grade::Execution answer =
          execute(context_, worker, *reference_, compared.ready,
                  {.time_limit = options.reference_limit, .confirm = false, .warm = options.warm});
      was_warm |= answer.result.warm && options.confirm_answer;
      compared.reference_time = answer.result.cpu_time;
      if (!answer.ended_well()) {
        compared.kind = ComparisonResult::Kind::reference_failed;
        compared.result = conclude(context_, worker, *reference_, compared.ready, answer);
        return compared;
      }
      compared.ready.answer = as_answer(context_, *reference_, answer);
    }
    compared.result = conclude(context_, worker, suspect_, compared.ready, execution, run_options);
  } catch (const ProblemFault& fault) {
    compared.result = grade::result_of_fault("", fault, &ready.input);
  }
  if (compared.result.verdict == Verdict::accepted) compared.kind = ComparisonResult::Kind::passed;
  if (compared.result.verdict == Verdict::skipped) compared.kind = ComparisonResult::Kind::unchecked;
  return compared;
}

void ReferenceComparison::add_answer(grade::Worker& worker, ComparisonResult& compared, Duration reference_limit) const {
  if (compared.ready.answer || reference_ == nullptr) return;
  const grade::Execution answer =
      execute(context_, worker, *reference_, compared.ready, {.time_limit = reference_limit, .confirm = false});
  if (answer.ended_well()) compared.ready.answer = as_answer(context_, *reference_, answer);
}

ComparisonResult ReferenceComparison::blame_reference(ComparisonResult compared) const {
  compared.kind = ComparisonResult::Kind::failed;
  compared.result.message = fmt::format("the reference {} got {}: {}", reference_->solution.name,
                                     to_string(compared.result.verdict), compared.result.message);
  compared.result.verdict = Verdict::judge_error;
  if (compared.result.hint.empty())
    compared.result.hint = "if it is meant for small values only, narrow them with --set or in the description";
  return compared;
}

Duration ReferenceComparison::generous_reference_limit() const {
  return std::max<Duration>(context_.problem.time_limit * 5, std::chrono::seconds(10));
}

}  // namespace judge::search
