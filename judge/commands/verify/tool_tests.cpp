#include "commands/verify/tool_tests.hpp"

#include "base/text.hpp"

namespace judge::commands::verify {
namespace {

Findings failed_tool_test(const Case& test, Severity severity, const std::string& message,
                          const std::string& details = {}) {
  return {
      {.severity = severity, .test = test.name, .message = message, .details = details, .where = test.where}};
}

Findings test_validators(const grade::Context& context, const Validation& validation, grade::Worker& worker,
                         const ToolTest& tool_test) {
  const Case& test = tool_test.test;
  if (tool_test.kind == ToolTest::Kind::valid_input)
    return validation.check(worker, load_case(context, worker, test));
  // Cleaning might take away what is wrong with it.
  const auto* stored = std::get_if<Blob>(&test.input);
  Findings objections = validation.check(
      worker, grade::ReadyCase(stored != nullptr ? *stored : context.inputs.of(worker, test), &test));
  if (!objections.empty()) return objections[0].severity == Severity::fault ? objections : Findings();
  return validation.is_complete()
             ? failed_tool_test(test, Severity::error,
                                "this input is meant to be invalid, but nothing refuses it")
             : failed_tool_test(test, Severity::warning,
                                "unchecked: a description or validator to refuse this input is lacking");
}

Findings test_checker(const grade::Context& context, grade::Worker& worker, const ToolTest& tool_test) {
  const Case& test = tool_test.test;
  const grade::CaseOutcome outcome =
      grade::needs_answers(context.problem)
          ? check_text(context, worker, prepare_case(context, worker, test), tool_test.output)
          : grade::CaseOutcome{.message = "unchecked: only the interactor judges"};
  if (outcome.verdict == Verdict::skipped) return failed_tool_test(test, Severity::warning, outcome.message);
  const bool is_right = tool_test.kind == ToolTest::Kind::right_output;
  if (is_right == (outcome.verdict == Verdict::accepted)) return {};
  return failed_tool_test(test, Severity::error,
                          is_right ? "an output that is meant to be right is rejected: " + outcome.message
                                   : "an output that is meant to be wrong is accepted",
                          clip(tool_test.output.view().bytes(), 400));
}

}  // namespace

Findings run_tool_tests(const grade::Context& context, const Validation& validation, Observer& observer) {
  const std::vector<ToolTest>& tests = context.problem.tool_tests;
  std::vector<Findings> by_test(tests.size());
  context.session.workers.for_each(tests.size(), [&](grade::Worker& worker, std::size_t index) {
    const ToolTest& test = tests[index];
    observer.progress("checking " + test.test.name, index, tests.size());
    try {
      const bool is_of_input =
          test.kind == ToolTest::Kind::valid_input || test.kind == ToolTest::Kind::invalid_input;
      by_test[index] = is_of_input ? test_validators(context, validation, worker, test)
                                   : test_checker(context, worker, test);
    } catch (const ProblemFault& fault) {
      by_test[index] = {finding_of(fault, Severity::fault, test.test.name)};
    }
  });
  Findings findings;
  for (const Findings& some : by_test) findings.insert(findings.end(), some.begin(), some.end());
  return findings;
}

}  // namespace judge::commands::verify
