#include <gtest/gtest.h>

#include <functional>

#include "base/text.hpp"
#include "tests/workspace.hpp"

namespace judge::test {
namespace {

// Prints its input with a mark at the end of each line, so that a stray byte shows.
constexpr std::string_view line_marker = "#!/bin/sh\nexec sed 's/$/;/'\n";

std::string as_marked_utf16(const std::string& ascii) {
  std::string bytes = "\xFF\xFE";
  for (const char letter : ascii) bytes += {letter, '\0'};
  return bytes;
}

TEST(CaseFiles, GiveTheSameVerdictsHoweverTheyWereSaved) {
  const std::vector<std::function<std::string(const std::string&)>> editors = {
      [](const std::string& text) { return replace_all(text, "\n", "\r\n"); },
      [](const std::string& text) { return "\xEF\xBB\xBF" + text; },
      [](const std::string& text) { return as_marked_utf16(replace_all(text, "\n", "\r\n")); },
      [](const std::string& text) { return text.substr(0, text.size() - 1); },
  };
  for (const auto& saved : editors) {
    const Workspace workspace;
    workspace.write_script("mark.sh", line_marker);
    workspace.write("é p/problem.yml", saved("---\ncompare: lines\ntime_limit: 2 seconds\n"));
    workspace.write("é p/testcases/my cases.YML",
                    saved("cases:\n- input: |\n    #.\n    .#\n  output: |\n    #.;\n    .#;\n"));
    workspace.write("é p/testcases/1.IN", saved("5\n6\n"));
    workspace.write("é p/testcases/1.Ans", saved("5;\n6;\n"));
    workspace.write("é p/testcases/2.in", saved("5\n"));
    workspace.write("é p/testcases/2.out", saved("6;\n"));
    EXPECT_EQ(case_verdicts(workspace.report("submit 'é p' mark.sh")["results"][0]), "AC WA AC")
        << printable(saved("a\n"));
  }
}

TEST(CaseFiles, AreTextIfMarkedAndBytesIfNotInEveryMode) {
  const Workspace workspace;
  workspace.write_script("mark.sh", line_marker);
  workspace.add_case("1", as_marked_utf16("5\n"), as_marked_utf16("5;\n"));
  workspace.add_case("2", "caf\xE9\n", "caf\xE9;\n");
  workspace.add_case("3", "caf\xE9\n", "caf\xE8;\n");
  for (const std::string mode : {"tokens", "exact"}) {
    EXPECT_EQ(case_verdicts(workspace.report("submit mark.sh --compare " + mode)["results"][0]), "AC AC WA")
        << mode;
  }
}

TEST(CaseFiles, PassUnquotedValuesOnAsTyped) {
  const Workspace workspace;
  workspace.write_script("mark.sh", line_marker);
  std::string yaml = "cases:\n";
  for (const char* text : {"007", "NO", "1e9", "1.10", "null", "12:30"}) {
    yaml.append("- input: ").append(text).append("\n  output: ").append(text).append(";\n");
  }
  workspace.write("tests/typed.yaml", yaml);
  EXPECT_EQ(case_verdicts(workspace.report("submit mark.sh --compare exact")["results"][0]),
            "AC AC AC AC AC AC");
}

TEST(CaseFiles, StopTheJudgeAtAMistakeBeforeAnythingRuns) {
  const Workspace workspace;
  workspace.write_script("mark.sh", line_marker);
  workspace.write("tests/grid.yaml", "cases:\n  - input: 1\n  - input: #..#\n");
  const auto report = workspace.report("submit mark.sh");
  EXPECT_EQ(report["status"], 2);
  EXPECT_EQ(report["error"]["file"], "tests/grid.yaml");
  EXPECT_EQ(report["error"]["line"], 3);
  EXPECT_EQ(report["error"]["column"], 12);
}

TEST(CaseFiles, AreThoseOfTheProblemThatTheSolutionOrTheUserIsIn) {
  Workspace workspace;
  workspace.write("problems/p/problem.yaml", "");
  workspace.write("testcases/p/g.yaml", "cases: [{input: 1, output: 1;}]");
  workspace.write_script("solutions/p/good/mark.sh", line_marker);
  workspace.write_script("elsewhere/other.sh", line_marker);
  EXPECT_EQ(workspace.report("submit solutions/p/good/mark.sh")["results"][0]["problem"], "p");
  EXPECT_EQ(workspace.report("submit p mark.sh")["results"][0]["solution"], "good/mark.sh");
  EXPECT_TRUE(workspace.judge("submit p good/makr.sh").says("did you mean \"good/mark.sh\"?"));
  EXPECT_TRUE(workspace.judge("submit elsewhere/other.sh").says("found no cases in elsewhere/"));

  workspace.subfolder = "testcases/p";
  EXPECT_EQ(workspace.report("submit mark.sh")["results"][0]["verdict"], "AC");
  EXPECT_EQ(workspace.report("submit ../../elsewhere/other.sh")["results"][0]["verdict"], "AC");
}

TEST(CaseFiles, GivenWithTestsAreTheOnlyOnesRead) {
  const Workspace workspace;
  workspace.write_script("a.sh", "#!/bin/sh\nexec cat\n");
  workspace.write("old.yaml", "cases: [oops");
  workspace.write("[a,b]/1.in", "5\n");
  workspace.write("[a,b]/1.ans", "5\n");
  EXPECT_EQ(workspace.judge("submit a.sh --tests '[a,b]'").status, 0);
  EXPECT_EQ(workspace.judge("submit '[a,b]' a.sh").status, 0);
  EXPECT_EQ(workspace.judge("submit a.sh --tests /dev/stdin", "cases: [{input: 5, output: 5}]").status, 0);
  const Finished piped = workspace.judge("submit a.sh --tests -", "17\n");
  EXPECT_TRUE(piped.says("1 | 17")) << piped;
}

TEST(CaseFiles, ThatVerifyWouldRefuseAreReportedByList) {
  const Workspace workspace;
  workspace.write("p/problem.yaml", "input_format: 'n m: 1..9'");
  workspace.write("p/testcases/a.yaml", "cases: [{generate: {set: k=1}}]");
  const Finished listed = workspace.judge("list p");
  EXPECT_EQ(listed.status, 2);
  EXPECT_TRUE(listed.says("p/testcases/a.yaml:1:")) << listed;
}

}  // namespace
}  // namespace judge::test
