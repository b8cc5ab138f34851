#include "search/reference_comparison.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace judge::search {

Duel::Duel(const grade::Context& context, const grade::BuiltSolution& suspect,
           const grade::BuiltSolution* reference, std::optional<Duration> time_limit)
    : context_(context),
      suspect_(suspect),
      reference_(grade::needs_answers(context.problem) ? reference : nullptr),
      time_limit_(time_limit.value_or(grade::time_limit_for(context.problem, suspect, nullptr))) {}

Trial Duel::run(grade::Worker& worker, const Blob& input, const Terms& terms) const {
  if (const auto objection = context_.inputs.validators_objection(worker, input, nullptr)) {
    Trial refused{.ready = grade::ReadyCase(input)};
    refused.result.message = *objection;
    return refused;
  }
  Terms first = terms;
  first.warm = terms.warm && trusts_warm_starts_;
  first.confirm_time = terms.confirm_time && !first.warm;
  bool was_warm = false;
  Trial trial = run_once(worker, grade::ReadyCase(input), first, was_warm);

  const bool timed_out = trial.result.verdict == Verdict::time_limit;
  const bool doubts_time = trial.kind == Trial::Kind::failed && terms.confirm_time && first.warm;
  if (!(timed_out ? doubts_time : was_warm && is_failure(trial.result.verdict))) return trial;

  Terms ordinary = terms;
  ordinary.warm = false;
  trial = run_once(worker, terms.confirm_answer ? grade::ReadyCase(input) : trial.ready, ordinary, was_warm);
  // Either the warm start was to blame or the program is flaky. Ordinary runs will tell.
  if (!timed_out && !is_failure(trial.result.verdict)) trusts_warm_starts_ = false;
  return trial;
}

Trial Duel::run_once(grade::Worker& worker, const grade::ReadyCase& ready, const Terms& terms,
                     bool& was_warm) const {
  Trial trial{.kind = Trial::Kind::failed, .ready = ready};
  try {
    const grade::RunOptions run_options{.time_limit = terms.time_limit.value_or(time_limit_),
                                        .confirm = terms.confirm_time,
                                        .warm = terms.warm};
    const grade::Execution execution = execute(context_, worker, suspect_, trial.ready, run_options);
    was_warm = execution.result.warm;
    trial.output = execution.output;

    if (execution.ended_well() && reference_ != nullptr && terms.reference_limit && !ready.answer) {
      const grade::Execution answer =
          execute(context_, worker, *reference_, trial.ready,
                  {.time_limit = terms.reference_limit, .confirm = false, .warm = terms.warm});
      was_warm |= answer.result.warm && terms.confirm_answer;
      trial.reference_time = answer.result.cpu_time;
      if (!answer.ended_well()) {
        trial.kind = Trial::Kind::reference_failed;
        trial.result = conclude(context_, worker, *reference_, trial.ready, answer);
        return trial;
      }
      trial.ready.answer = as_answer(context_, *reference_, answer);
    }
    trial.result = conclude(context_, worker, suspect_, trial.ready, execution, run_options);
  } catch (const ProblemFault& fault) {
    trial.result = grade::result_of_fault("", fault, &ready.input);
  }
  if (trial.result.verdict == Verdict::accepted) trial.kind = Trial::Kind::passed;
  if (trial.result.verdict == Verdict::skipped) trial.kind = Trial::Kind::unchecked;
  return trial;
}

void Duel::add_answer(grade::Worker& worker, Trial& trial, Duration reference_limit) const {
  if (trial.ready.answer || reference_ == nullptr) return;
  const grade::Execution answer =
      execute(context_, worker, *reference_, trial.ready, {.time_limit = reference_limit, .confirm = false});
  if (answer.ended_well()) trial.ready.answer = as_answer(context_, *reference_, answer);
}

Trial Duel::blame_reference(Trial trial) const {
  trial.kind = Trial::Kind::failed;
  trial.result.message = fmt::format("the reference {} got {}: {}", reference_->solution.name,
                                     to_string(trial.result.verdict), trial.result.message);
  trial.result.verdict = Verdict::judge_error;
  if (trial.result.hint.empty())
    trial.result.hint = "if it is meant for small values only, narrow them with --set or in the description";
  return trial;
}

Duration Duel::generous_reference_limit() const {
  return std::max<Duration>(context_.problem.time_limit * 5, std::chrono::seconds(10));
}

}  // namespace judge::search
