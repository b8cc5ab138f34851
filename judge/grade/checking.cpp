#include "grade/checking.hpp"

#include <fmt/format.h>

#include "compare/builtin.hpp"
#include "compare/compare.hpp"
#include "grade/check_function.hpp"
#include "grade/context.hpp"
#include "grade/protocol.hpp"

namespace judge::grade {
namespace {

CaseOutcome rejection(const std::string& message, const std::optional<compare::Difference>& difference) {
  return {.verdict = Verdict::wrong_answer,
          .message = message,
          .hint = difference ? difference->hint : "",
          .difference = difference};
}

CaseOutcome ask_checker(Worker& worker, const Toolbox& tools, const Problem& problem, const Tool& checker,
                        const Check& check) {
  process::Command command = tools.command_of(worker, checker, "checker");
  add_case_files(command, checker, problem, check.ready, check.answer, &check.output);
  const process::Result result =
      tools.run(worker, command, check.ready.input.size() + check.output.size() + check.answer.size());
  for (const Blob* read : {&check.ready.input, &check.output, &check.answer}) read->check_unchanged();

  const std::string title = title_of(checker, "checker");
  rule_out_crash(tools.program_of(worker, checker, "checker"), title, result);
  CaseOutcome outcome = read_outcome(title, checker.protocol, problem, result);
  // With no answer to fall short of, any points are a score.
  if (!check.ready.answer && outcome.score > 0.0 && checker.protocol == Protocol::testlib)
    outcome.verdict = Verdict::accepted;
  if (is_failure(outcome.verdict) && outcome.message.empty()) outcome.message = title + " rejects the output";
  return outcome;
}

CaseOutcome ask_builtin(const Problem& problem, const Check& check) {
  const compare::CheckResult result = compare::run_builtin_checker(
      builtin_name(problem.checking), checker_arguments(problem, check.ready), check.answer, check.output);
  if (result.outcome == compare::Outcome::failure) {
    throw problem_fault(
        fmt::format("the checker {} failed: {}", builtin_name(problem.checking), result.message), {});
  }
  return result.outcome == compare::Outcome::accepted ? CaseOutcome{Verdict::accepted}
                                                      : rejection(result.message, result.difference);
}

}  // namespace

CaseOutcome check_output(const Context& context, Worker& worker, const Check& check) {
  const Problem& problem = context.problem;
  if (context.check_function) return call_check_function(context, worker, check);
  if (!checker_programs(problem.checking).empty()) {
    CaseOutcome outcome;
    for (const Tool& checker : checker_programs(problem.checking)) {
      outcome = ask_checker(worker, context.tools, problem, checker, check);
      if (is_failure(outcome.verdict)) break;
    }
    return outcome;
  }
  if (!builtin_name(problem.checking).empty()) return ask_builtin(problem, check);
  const auto difference =
      compare::compare(check.answer, check.output, check.options,
                       check.run_options.explain ? compare::Hints::wanted : compare::Hints::unwanted);
  return difference ? rejection(difference->message, difference) : CaseOutcome{Verdict::accepted};
}

std::optional<program::Crash> uncaught_exception(const program::Program& program,
                                                 const process::Result& result) {
  // Python, Java and Node die with 1, and Go and shells with 2, which are also how testlib's protocol
  // rejects.
  if (result.ending != process::Ending::exited || (result.exit_code != 1 && result.exit_code != 2))
    return std::nullopt;
  return program::explain_crash(program, result.errors);
}

void rule_out_crash(const program::Program& program, const std::string& title,
                    const process::Result& result) {
  if (const auto crash = uncaught_exception(program, result)) {
    throw problem_fault(fmt::format("{} crashed: {}", title, program::to_string(*crash)),
                        program::with_original_paths(program.origins, result.errors));
  }
}

}  // namespace judge::grade
