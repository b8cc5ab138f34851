#include "base/text.hpp"
#include "commands/stress/report.hpp"

namespace judge::commands::stress {

void describe(report::Document& document, const StressResult& result) {
  document.heading(result.solution);
  if (result.compile_error) document.text("It does not compile", *result.compile_error);
  if (result.searched) {
    document.paragraph(count_of(result.searched->inputs, "input") + " ran, and the output was judged on " +
                       with_thousands(result.searched->checked) + ".");
  }
  for (const std::string& note : result.notes) document.paragraph(note);
  if (!result.counterexample) return;
  const grade::CaseResult& failure = result.counterexample->finding.failure.result;
  document.failure(failure);
  document.add_tests({"stress", {report::test_of(result.solution, failure)}});
}

}  // namespace judge::commands::stress
