#include "grade/grade_case.hpp"

#include "base/text.hpp"
#include "grade/checking.hpp"
#include "grade/solution_io.hpp"
#include "program/crash.hpp"
#include "program/hints.hpp"

namespace judge::grade {
namespace {

std::string name_of(const ReadyCase& ready) { return ready.test == nullptr ? "" : ready.test->name; }

/// The output and the answer in one notation, whichever of them came from a bare function.
functions::Comparable align(const Context& context, const functions::Driver* driver, const ReadyCase& ready,
                            const Blob& output) {
  const Problem& problem = context.problem;
  const functions::FunctionCalls& functions = context.inputs.functions();
  const bool is_returns = ready.arguments() != nullptr && ready.test->answer;
  functions::Comparable texts =
      ready.answer
          ? functions.comparable(driver, output, *ready.answer, is_returns, has_checker(problem.checking))
          : functions::Comparable{
                driver != nullptr ? functions.output_text(output) : output, {}, problem.comparison};
  if (context.check_function) {
    texts.output = functions.plain_result(texts.output);
    texts.answer = functions.plain_result(texts.answer);
  }
  return texts;
}

/// With the output standing in for the answer, a checker can prove it wrong. It proves it right only if it
/// has no use for an answer.
CaseOutcome check_without_answer(const Context& context, Worker& worker, const ReadyCase& ready,
                                 const Blob& output, const RunOptions& options) {
  CaseOutcome unchecked{.message = "unchecked: the case has no answer"};
  if (checker_programs(context.problem.checking).empty()) return unchecked;
  try {
    CaseOutcome outcome = check_output(context, worker, {ready, output, output, {}, options});
    if (is_failure(outcome.verdict) || (context.check_function && !context.check_function->returns_value))
      return outcome;
    if (outcome.score &&
        check_output(context, worker, {ready, output, Blob(), {}, options}).score == outcome.score)
      return outcome;
  } catch (const ProblemFault& fault) {
    if (context.check_function) throw;
    // It may be the stand-in that the checker cannot read, so only a failure to compile is passed on.
    for (const Tool& checker : checker_programs(context.problem.checking))
      context.tools.program_of(worker, checker, "checker");
    unchecked.message += std::string(", and with the output in its place ") + fault.what();
  }
  return unchecked;
}

CaseOutcome judge_output(const Context& context, Worker& worker, const ReadyCase& ready,
                         const functions::Comparable& texts, const RunOptions& options) {
  const Problem& problem = context.problem;
  const bool can_do_without = !checker_programs(problem.checking).empty() || texts.output.size() == 0;
  return ready.answer || (problem.interactor && can_do_without)
             ? check_output(context, worker, {ready, texts.output, texts.answer, texts.options, options})
             : check_without_answer(context, worker, ready, texts.output, options);
}

/// Java and Python exit with 0 when any thread but the first throws, so contests too call that WA.
void name_crashed_thread(CaseOutcome& outcome, const BuiltSolution& built, const Execution& execution) {
  if (execution.result.errors.find("Exception in thread ") == std::string::npos) return;
  if (const auto crash = program::explain_crash(*built.build.program, execution.result.errors))
    outcome.hint = "a thread crashed: " + program::to_string(*crash);
}

FailureDetails details_of(const Context& context, const ReadyCase& ready, const Execution& execution,
                          const functions::Comparable& texts, const CaseOutcome& outcome) {
  const bool unclipped = context.session.options.unclipped;
  const auto excerpt = [&](const Blob& text, const compare::Span* span) {
    const Blob::View view = text.view();
    return excerpt_within(view.bytes(), 0, view.bytes().size(), span, unclipped);
  };
  const std::string& errors = execution.result.errors;
  FailureDetails details{
      .input = excerpt(context.inputs.functions().shown_input(ready.input), nullptr),
      .errors = printable(unclipped ? errors : clip_tail(errors, FailureDetails::most_error_bytes)),
      .dialogue = execution.dialogue};
  if (context.problem.interactor) return details;
  const auto& difference = outcome.difference;
  details.actual = excerpt(texts.output, difference ? &difference->actual : nullptr);
  if (ready.answer) details.expected = excerpt(texts.answer, difference ? &difference->expected : nullptr);
  return details;
}

}  // namespace

CaseOutcome check_text(const Context& context, Worker& worker, const ReadyCase& ready, const Blob& output) {
  return judge_output(context, worker, ready, align(context, nullptr, ready, output), {});
}

CaseResult conclude(const Context& context, Worker& worker, const BuiltSolution& built,
                    const ReadyCase& ready, const Execution& execution, const RunOptions& run_options) {
  CaseResult result;
  try {
    CaseOutcome outcome = execution.outcome;
    functions::Comparable texts{execution.output, ready.answer.value_or(Blob())};
    if (execution.ended_well() && needs_answers(context.problem)) {
      texts = align(context, built.driver ? &*built.driver : nullptr, ready, execution.output);
      const CaseOutcome checked = judge_output(context, worker, ready, texts, run_options);
      const bool keeps_interactors_score = context.problem.interactor &&
                                           checked.verdict == Verdict::accepted && !checked.score &&
                                           !checked.multiplier;
      if (!keeps_interactors_score) outcome = checked;
      if (built.driver && execution.output.size() == 0 && outcome.verdict == Verdict::wrong_answer)
        outcome.message = "the program ended before the function returned";
      if (outcome.verdict == Verdict::wrong_answer && outcome.hint.empty()) outcome.hint = texts.hint;
      if (is_failure(outcome.verdict) && run_options.explain) name_crashed_thread(outcome, built, execution);
    }
    if (is_failure(outcome.verdict) && run_options.explain) {
      if (!context.problem.interactor) suggest_named_files(outcome, built, execution, context.problem.io);
      const std::string hint = program::hint_for(built.build.program->family, execution.result.errors);
      if (outcome.verdict == Verdict::runtime_error && !hint.empty()) outcome.hint = hint;
    }
    if (outcome.verdict != Verdict::accepted && run_options.explain) {
      result.details =
          std::make_shared<const FailureDetails>(details_of(context, ready, execution, texts, outcome));
    }
    static_cast<score::CaseOutcome&>(result) = outcome;
    result.name = name_of(ready);
  } catch (const ProblemFault& fault) {
    result = result_of_fault(name_of(ready), fault, &ready.input);
  }
  result.ran = true;
  result.cpu_time = execution.result.cpu_time;
  result.wall_time = execution.result.wall_time;
  result.peak_memory = execution.result.peak_memory;
  result.time_limit = execution.time_limit;
  result.patience = run_options.patience;
  result.cut_short = execution.result.ending != process::Ending::exited;
  return result;
}

CaseResult grade_case(const Context& context, Worker& worker, const BuiltSolution& built,
                      const ReadyCase& ready, const RunOptions& run_options) {
  try {
    return conclude(context, worker, built, ready, execute(context, worker, built, ready, run_options),
                    run_options);
  } catch (const ProblemFault& fault) {
    return result_of_fault(name_of(ready), fault, &ready.input);
  }
}

}  // namespace judge::grade
