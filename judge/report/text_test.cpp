#include <gmock/gmock.h>

#include <functional>

#include "base/text.hpp"
#include "report/document.hpp"
#include "report/failure.hpp"
#include "report/summary.hpp"

namespace judge::report {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::Not;

/// What a report writes to a pipe, which is 80 columns wide.
std::string printed_by(const std::function<void(Terminal&)>& print) {
  testing::internal::CaptureStdout();
  testing::internal::CaptureStderr();
  Terminal terminal(Coloring::never);
  print(terminal);
  testing::internal::GetCapturedStderr();
  return testing::internal::GetCapturedStdout();
}

grade::CaseResult case_with(const std::string& name, Verdict verdict, std::optional<double> points = {}) {
  return {{verdict, points}, name, true, 12ms, 13ms, ByteSize::mebibytes(2), 1s, points};
}

grade::CaseResult wrong_on(const grade::FailureDetails& details) {
  grade::CaseResult result = case_with("1", Verdict::wrong_answer);
  result.message = "it differs";
  result.details = std::make_shared<const grade::FailureDetails>(details);
  return result;
}

grade::CaseResult wrong_on_line_20() {
  std::string text;
  for (int line = 1; line <= 30; ++line) text += "line" + std::to_string(line) + "\n";
  const grade::Excerpt marked{text, 1, false, {{text.find("line20"), 6}}};
  return wrong_on({{text}, marked, marked, text});
}

TEST(FailureText, SetsTheOutputsSideBySideAndMarksTheDifference) {
  const auto result = wrong_on({{"5\n"},
                                grade::Excerpt{"10\n", 1, false, {{0, 2}}},
                                grade::Excerpt{"25\n", 1, false, {{0, 2}}},
                                "dbg\n"});

  EXPECT_EQ(printed_by([&](Terminal& terminal) { print_failure(terminal, result); }),
            "  it differs\n  input\n    1 | 5\n  expected        actual\n    1 | 10          1 | 25\n"
            "      | ^^            | ^^\n  standard error\n    dbg\n");
}

TEST(FailureText, LeavesASanitizersReportToTheMessage) {
  auto result = wrong_on({.errors = "n is 1\nAddressSanitizer:DEADLYSIGNAL\n==7==ABORTING\n"});
  result.verdict = Verdict::runtime_error;
  result.message = "a.cpp:3: division by zero";

  EXPECT_EQ(printed_by([&](Terminal& terminal) { print_failure(terminal, result); }),
            "  a.cpp:3: division by zero\n  standard error\n    n is 1\n");
}

TEST(FailureText, FitsTheRowsThatItIsGivenAndKeepsTheDifference) {
  for (const std::size_t rows : {11, 17, 24}) {
    const std::string text =
        printed_by([&](Terminal& terminal) { print_failure(terminal, wrong_on_line_20(), rows); });

    EXPECT_LE(split_lines(text).size(), rows);
    EXPECT_GE(split_lines(text).size(), rows - 3);
    EXPECT_THAT(text, testing::ContainsRegex("20 \\| line20\n +\\| \\^{6}"));
  }
}

TEST(FailureText, ClipsNothingWhenVerbose) {
  const std::string text = printed_by([&](Terminal& terminal) {
    terminal.verbose = true;
    print_failure(terminal, wrong_on_line_20(), 10);
  });

  EXPECT_EQ(split_lines(text).size(), 1U + 4 * 31);
}

TEST(SummaryText, CountsWhatWasNotChecked) {
  const suite::SolutionResult judged{"p",
                                     "a.py",
                                     {Verdict::accepted},
                                     {case_with("1", Verdict::accepted), case_with("2", Verdict::skipped)}};

  EXPECT_EQ(printed_by([&](Terminal& terminal) { print_summary(terminal, judged); }),
            "AC a.py: 1 of 2 cases passed, 1 unchecked\nslowest 12 ms of 1 s allowed; most memory 2 MiB\n");
  EXPECT_THAT(printed_by([&](Terminal& terminal) {
                print_ranking(terminal, {judged, judged});
              }),
              HasSubstr("2 of 2 solutions accepted; 1 case unchecked"));
}

TEST(RankingText, SetsTheCheckersPointsSideBySide) {
  const std::vector<suite::SolutionResult> results = {
      {"p",
       "v1",
       {Verdict::accepted, 2550},
       {case_with("a", Verdict::accepted, 50), case_with("b", Verdict::accepted, 2500)}},
      {"p",
       "v2",
       {Verdict::time_limit, 99},
       {case_with("a", Verdict::accepted, 99), case_with("b", Verdict::time_limit)}}};

  EXPECT_THAT(
      printed_by([&](Terminal& terminal) { print_ranking(terminal, results); }),
      testing::StartsWith("case    v1   v2\na       50   99\nb     2500  TLE\nsum   2550   99\n\nsolution"));
}

TEST(Document, KeepsEveryTextAsText) {
  const Error error("<b>bad\x01");
  Document document("verify", ExitStatus::could_not_judge, &error);
  document.heading("<b>");
  document.table({"<b>"}, {{{"<b>", "bad"}}});
  document.failure(wrong_on({{"<b>"}}));

  EXPECT_THAT(document.html(), Not(HasSubstr("<b>")));
  EXPECT_THAT(document.html(), HasSubstr("<td class=bad>&lt;b&gt;"));
  EXPECT_THAT(document.junit(), HasSubstr("errors=\"1\""));
  EXPECT_THAT(document.junit(), HasSubstr("bad\\x01"));
}

}  // namespace
}  // namespace judge::report
