#include <fmt/format.h>

#include "base/text.hpp"
#include "commands/stress/report.hpp"

namespace judge::commands::stress {
namespace {

std::string headline_of(const StressResult& result) {
  if (result.compile_error) return fmt::format("CE {} does not compile", result.solution);
  if (result.counterexample) {
    const search::ComparisonResult& failure = result.counterexample->finding.failure;
    if (failure.result.verdict == Verdict::judge_error) return "JE: no fault of " + result.solution;
    return fmt::format("{} {} fails on an input of {}", to_string(failure.result.verdict), result.solution,
                       to_string(ByteSize{failure.ready.input.size()}));
  }
  if (!result.searched) return fmt::format("AC {} passes this input", result.solution);
  return fmt::format("{} {}: {} ran, and the output was judged on {}",
                     exit_status_of(result) == ExitStatus::fine ? "No failure of" : "No verdict on",
                     result.solution, count_of(result.searched->inputs, "input"),
                     with_thousands(result.searched->checked));
}

void describe_counterexample(report::Document& document, const StressResult& result) {
  const Counterexample& found = *result.counterexample;
  const grade::CaseResult& failure = found.finding.failure.result;
  document.heading("The failure");
  document.failure(failure);
  if (found.repeats_passed > 0) {
    document.paragraph(fmt::format("It is flaky: it passed this same input in {} of {} more runs.",
                                   found.repeats_passed, found.repeats));
  }
  if (!found.saved_as.empty())
    document.paragraph("The input is saved as the case " + found.saved_as + ".");
  else if (!found.input_file.empty())
    document.paragraph("The input is kept in " + found.input_file.string() + ".");
  document.add_tests({"stress", {report::test_of(result.solution, failure)}});
}

}  // namespace

void describe(report::Document& document, const StressResult& result) {
  document.headline(headline_of(result));
  if (result.compile_error) return document.text("The compiler's log", *result.compile_error);
  if (result.counterexample) describe_counterexample(document, result);
  document.heading("What was tried");
  if (!result.reference.empty()) document.paragraph("The correct solution is " + result.reference + ".");
  for (const std::string& paragraph : account_of(Terminal(report::Coloring::never), result))
    document.paragraph(paragraph);
}

}  // namespace judge::commands::stress
