#include <gtest/gtest.h>

#include "tests/workspace.hpp"

namespace judge::test {
namespace {

/// The answer is n itself.
void write_problem_to_harden(const Workspace& workspace, const std::string& solutions) {
  workspace.write(
      "p/problem.yaml",
      "time_limit: 200ms\ninput_format: 'n: 1..1000'\nreference: right.py\nsolutions: " + solutions + "\n");
  workspace.write("p/solutions/right.py", "print(input())\n");
  workspace.write("p/solutions/wrong.py", "n = int(input())\nprint(n if n % 7 else 0)\n");
}

TEST(Harden, SavesCasesInTheSubtasksWhereTheyCostPoints) {
  const Workspace workspace;
  write_problem_to_harden(workspace, "{wrong.py: WA}");
  workspace.write("p/testcases/a.yaml",
                  "points: 30\nconstraints: n=1..10\ncases: [{input: 1}, {input: 2}]\n");
  workspace.write("p/testcases/b.yaml", "points: 70\nconstraints: n=100..1000\ncases: [{input: 100}]\n");

  EXPECT_EQ(workspace.report("harden p --html page.html").at("status"), 1);
  EXPECT_NE(workspace.read("page.html").find("0 of 1 solution expected to fail; 2 new cases found"),
            std::string::npos);
  EXPECT_NE(workspace.read("page.html").find("<pre>\n105\n"), std::string::npos);
  const nlohmann::json report = workspace.report("harden p --save");

  EXPECT_EQ(report.at("status"), 0) << report;
  EXPECT_EQ(report.at("cases").at(0).at("saved_as"), "a/hardened-1");
  EXPECT_EQ(workspace.read("p/testcases/a/hardened-1.in"), "7\n");
  EXPECT_EQ(workspace.read("p/testcases/b/hardened-1.ans"), "105\n");
  EXPECT_EQ(workspace.report("submit p wrong.py").at("results").at(0).at("score"), 0);
  EXPECT_EQ(workspace.judge("verify p").status, 0) << workspace.judge("verify p");
  EXPECT_EQ(workspace.report("harden p").at("redundant"), nlohmann::json({"a/1", "a/2", "b/1"}));
}

TEST(Harden, StopsASlowSolutionAndNamesOneThatSurvives) {
  const Workspace workspace;
  write_problem_to_harden(workspace, "{slow.py: TLE, wrong.py: WA}");
  workspace.write("p/solutions/slow.py", "n = input()\nwhile n == '1000': pass\nprint(n)\n");
  workspace.write("p/solutions/wrong.py", "print(int(input()))\n");
  workspace.write("p/testcases/a.yaml", "cases: [{input: 1}]\n");

  const nlohmann::json report = workspace.report("harden p --budget 1s --save");

  EXPECT_EQ(report.at("status"), 1) << report;
  EXPECT_EQ(report.at("cases").at(0).at("stops").at(0).at("verdict"), "TLE");
  EXPECT_EQ(report.at("cases").at(0).at("saved_as"), "hardened/1");
  EXPECT_EQ(report.at("survivors").at(0).at("solution"), "wrong.py");
}

TEST(Harden, TakesAGeneratorAndSavesBesideAPackage) {
  const Workspace workspace;
  workspace.write("p/.timelimit", "5\n");
  workspace.write("p/data/sample/1.in", "1\n");
  workspace.write("p/data/sample/1.ans", "1\n");
  workspace.write("p/submissions/accepted/a.sh", "#!/bin/sh\ncat\n");
  workspace.write("p/submissions/wrong_answer/b.sh", "#!/bin/sh\ntr 7 0\n");
  workspace.write("gen.sh", "#!/bin/sh\necho $(($1 % 10))\n");
  fs::copy(workspace / "p/data/sample", workspace / "mine");

  const nlohmann::json report = workspace.report("harden p --generator gen.sh --tests mine --save");

  EXPECT_EQ(report.at("status"), 0) << report;
  EXPECT_EQ(case_verdicts(workspace.report("submit p b.sh --tests mine").at("results").at(0)), "AC WA");
}

}  // namespace
}  // namespace judge::test
