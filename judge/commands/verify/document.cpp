#include <fmt/format.h>

#include "base/files.hpp"
#include "base/text.hpp"
#include "commands/verify/report.hpp"

namespace judge::commands::verify {
namespace {

using report::TestResult;

/// A solution that fails as it should is a passing test.
TestResult test_of_expectation(const VerifiedSolution& solution) {
  const suite::SolutionResult& judged = solution.judged;
  const Verdict verdict = judged.total.verdict;
  TestResult test{.name = judged.solution,
                  .type = std::string(to_string(verdict)),
                  .message = solution.unmet.value_or(judged.total.message)};
  if (solution.skipped || solution.unmet)
    test.state = verdict == Verdict::accepted ? TestResult::State::failed : report::test_state_of(verdict);
  for (const grade::CaseResult& result : judged.cases) test.time += result.cpu_time;
  if (const grade::CaseResult* deciding = judged.deciding_case(); deciding != nullptr && solution.unmet) {
    const TestResult cause = report::test_of(deciding->name, *deciding);
    test.details = fmt::format("{}: {}\n{}", cause.name, cause.message, cause.details);
  }
  return test;
}

void describe_findings(report::Document& document, const VerifyResult& result) {
  report::TestSuite tests{"findings"};
  std::vector<std::vector<report::Document::Cell>> rows;
  for (const VerifiedProblem& problem : result.problems) {
    for (const VerifiedSolution& solution : problem.solutions) {
      if (!solution.unmet) continue;
      rows.push_back({{"unmet", "bad"},
                      {problem.name},
                      {},
                      {solution.judged.solution + ": " + *solution.unmet, "prose"}});
    }
    for (const Finding& finding : problem.findings) {
      const bool warns = finding.severity == Severity::warning;
      const std::string severity = warns ? "warning" : "error";
      const std::string place = fmt::format("{} {}", problem.name, finding.test);
      rows.push_back(
          {{severity, warns ? "caution" : "bad"},
           {problem.name},
           {finding.test.empty() ? to_string(Location{display_path(finding.where.file), finding.where.line})
                                 : finding.test},
           {finding.message + (finding.hint.empty() ? "" : "; " + finding.hint), "prose"}});
      tests.tests.push_back({fmt::format("{} ({} {})", trim(place), severity, tests.tests.size() + 1),
                             warns && !problem.strict ? TestResult::State::passed : TestResult::State::failed,
                             severity, finding.message, finding.message});
    }
  }
  if (rows.empty()) return;
  document.heading("Findings");
  document.table({"Severity", "Problem", "Where", "Message"}, rows);
  if (!tests.tests.empty()) document.add_tests(std::move(tests));
}

}  // namespace

void describe(report::Document& document, const VerifyResult& result) {
  document.headline(headline_of(result));
  describe_findings(document, result);
  for (const VerifiedProblem& problem : result.problems) {
    report::TestSuite tests{problem.name};
    std::vector<suite::SolutionResult> results;
    std::vector<report::Document::Cell> expected;
    for (const VerifiedSolution& solution : problem.solutions) {
      tests.tests.push_back(test_of_expectation(solution));
      results.push_back(solution.judged);
      expected.push_back(
          {solution.expected + (solution.unmet ? " (unmet)" : ""), solution.unmet ? "bad" : ""});
    }
    document.solutions(results, expected);
    if (!results.empty()) document.add_tests(std::move(tests));
  }
}

}  // namespace judge::commands::verify
