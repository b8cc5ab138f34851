#include "base/text.hpp"
#include "grade/checking.hpp"
#include "grade/grader.hpp"
#include "grade/solution_io.hpp"
#include "program/crash.hpp"

namespace judge::grade {
namespace {

std::string name_of(const ReadyCase& ready) { return ready.test == nullptr ? "" : ready.test->name; }

/// The output and the answer in one notation, whichever of them came from a bare function.
functions::Comparable align(const Grader& grader, const functions::Driver* driver, const ReadyCase& ready,
                            const Blob& output) {
  const Problem& problem = grader.problem();
  const functions::FunctionCalls& functions = grader.inputs().functions();
  if (!ready.answer)
    return {driver != nullptr ? functions.output_text(output) : output, {}, problem.comparison};
  const bool is_returns = ready.arguments() != nullptr && ready.test->answer;
  return functions.comparable(driver, output, *ready.answer, is_returns,
                              !problem.checkers.empty() || !problem.builtin_checker.empty());
}

Ruling rule_on_output(const Grader& grader, Worker& worker, const ReadyCase& ready,
                      const functions::Comparable& texts, bool explain) {
  const Problem& problem = grader.problem();
  const bool can_do_without = !problem.checkers.empty() || texts.output.size() == 0;
  if (ready.answer || (problem.interactor && can_do_without)) {
    return check_output(worker, grader.tools(), problem,
                        {ready, texts.output, texts.answer, texts.options, explain});
  }
  Ruling unchecked;
  unchecked.message = "unchecked: the case has no answer";
  if (!problem.checkers.empty()) {
    // With the output standing in for the answer, a checker can prove it wrong, but not right.
    try {
      Ruling ruling =
          check_output(worker, grader.tools(), problem, {ready, texts.output, texts.output, {}, explain});
      if (is_failure(ruling.verdict)) return ruling;
    } catch (const ProblemFault& fault) {
      // It may be the stand-in that the checker cannot read, so only a failure to compile is passed on.
      for (const Tool& checker : problem.checkers) grader.tools().program_of(worker, checker, "checker");
      unchecked.message += std::string(", and with the output in its place ") + fault.what();
    }
  }
  return unchecked;
}

/// Java and Python exit with 0 when any thread but the first throws, so contests too call that WA.
void name_crashed_thread(Ruling& ruling, const BuiltSolution& built, const Execution& execution) {
  if (execution.result.errors.find("Exception in thread ") == std::string::npos) return;
  if (const auto crash = program::explain_crash(*built.build.program, execution.result.errors))
    ruling.hint = "a thread crashed: " + program::to_string(*crash);
}

FailureDetails details_of(const Problem& problem, const ReadyCase& ready, const Execution& execution,
                          const functions::Comparable& texts, const Ruling& ruling) {
  FailureDetails details;
  details.input = excerpt_of_start(ready.input);
  details.errors = printable(clip_tail(execution.result.errors, FailureDetails::most_error_bytes));
  details.dialogue = execution.dialogue;
  if (problem.interactor) return details;
  const auto& difference = ruling.difference;
  details.actual =
      difference ? excerpt_around(texts.output, difference->actual) : excerpt_of_start(texts.output);
  if (ready.answer) {
    details.expected =
        difference ? excerpt_around(texts.answer, difference->expected) : excerpt_of_start(texts.answer);
  }
  return details;
}

}  // namespace

Ruling Grader::check(Worker& worker, const ReadyCase& ready, const Blob& output) const {
  return rule_on_output(*this, worker, ready, align(*this, nullptr, ready, output), true);
}

CaseResult Grader::conclude(Worker& worker, const BuiltSolution& built, const ReadyCase& ready,
                            const Execution& execution, const RunOptions& run_options) const {
  CaseResult result;
  try {
    Ruling ruling = execution.ruling;
    functions::Comparable texts{execution.output, ready.answer.value_or(Blob())};
    if (execution.ended_well() && needs_answers()) {
      texts = align(*this, built.driver ? &*built.driver : nullptr, ready, execution.output);
      const Ruling checked = rule_on_output(*this, worker, ready, texts, run_options.explain);
      const bool keeps_interactors_score = problem_.interactor && checked.verdict == Verdict::accepted &&
                                           !checked.score && !checked.multiplier;
      if (!keeps_interactors_score) ruling = checked;
      if (built.driver && execution.output.size() == 0 && ruling.verdict == Verdict::wrong_answer)
        ruling.message = "the program ended before the function returned";
      if (is_failure(ruling.verdict) && run_options.explain) name_crashed_thread(ruling, built, execution);
    }
    if (is_failure(ruling.verdict) && run_options.explain && execution.output.size() == 0 &&
        !problem_.interactor) {
      suggest_named_files(ruling, built.solution.source, problem_.io);
    }
    if (ruling.verdict != Verdict::accepted && run_options.explain) {
      result.details =
          std::make_shared<const FailureDetails>(details_of(problem_, ready, execution, texts, ruling));
    }
    static_cast<score::CaseOutcome&>(result) = ruling;
    result.name = name_of(ready);
    result.hint = ruling.hint;
  } catch (const ProblemFault& fault) {
    result = result_of_fault(name_of(ready), fault, &ready.input);
  }
  result.ran = true;
  result.cpu_time = execution.result.cpu_time;
  result.wall_time = execution.result.wall_time;
  result.peak_memory = execution.result.peak_memory;
  result.time_limit = execution.time_limit;
  return result;
}

CaseResult Grader::grade(Worker& worker, const BuiltSolution& built, const ReadyCase& ready,
                         const RunOptions& run_options) const {
  try {
    return conclude(worker, built, ready, execute(worker, built, ready, run_options), run_options);
  } catch (const ProblemFault& fault) {
    return result_of_fault(name_of(ready), fault, &ready.input);
  }
}

}  // namespace judge::grade
