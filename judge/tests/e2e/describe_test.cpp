#include <gtest/gtest.h>

#include "tests/workspace.hpp"

namespace judge::test {
namespace {

constexpr const char* pair_statement =
    "Input\nThe only line contains two integers a and b (1 <= a <= b <= 50).\n"
    "Output\nPrint their mean, with an error of at most 10^{-4}.\n";

TEST(Describe, PrintsNothingButTheDescriptionOfAPaste) {
  const Workspace workspace;
  const Finished described = workspace.judge("describe --statement -", pair_statement);
  EXPECT_EQ(described.status, 0);
  EXPECT_EQ(described.out, "a: 1..50, b: a..50\n");
  EXPECT_TRUE(described.says("--tolerance 1e-4")) << described;
}

TEST(Describe, SaysInJsonWhatIsGuessed) {
  const Workspace workspace;
  workspace.add_case("1", "3\n7 9 8\n", "24\n");
  const auto report = workspace.report("describe");
  EXPECT_EQ(report["guessed"], nlohmann::json({"n", "a"}));
  EXPECT_EQ(report["unread"], nlohmann::json::array());
  EXPECT_EQ(report["exact"], false);
}

TEST(Describe, SavesBesideAFileThatAPersonWrote) {
  const Workspace workspace;
  workspace.write("p/problem.yaml", "title: Mean  # mine\n");
  workspace.write("p/statement.md", pair_statement);
  EXPECT_EQ(workspace.judge("describe p --save").status, 0);
  EXPECT_EQ(workspace.shell("cat p/problem.yaml").out, "title: Mean  # mine\n");
  EXPECT_EQ(workspace.judge("validate p -", "3 4\n").status, 0);
  EXPECT_EQ(workspace.judge("validate p -", "4 3\n").status, 1);

  workspace.write("p/problem.yaml", "input_format: 'x y: 1..9'\n");
  EXPECT_EQ(workspace.judge("describe p --save").status, 2);
}

TEST(Describe, LetsStressAndShrinkWorkWithNothingWritten) {
  const Workspace workspace;
  workspace.write("sum.py", "input()\nprint(sum(map(int, input().split())))\n");
  workspace.write("set.py", "input()\nprint(sum(set(map(int, input().split()))))\n");
  workspace.write(
      "page.txt",
      "Input\nThe first line has n (1 <= n <= 9). The second line has n integers a_i (5 <= a_i <= 6).\n");
  const auto searched = workspace.report("stress set.py --against sum.py --statement page.txt");
  EXPECT_EQ(searched["failure"]["input"], "2\n5 5\n");
  EXPECT_EQ(searched["draft"]["exact"], true);

  workspace.write("hidden.in", "6\r\n70 31 70 12 99 45\r\n");
  const Finished shrunk = workspace.judge("shrink set.py hidden.in --against sum.py");
  EXPECT_EQ(shrunk.status, 1);
  EXPECT_TRUE(shrunk.says("1 1")) << shrunk;
  EXPECT_TRUE(shrunk.says("This rests on a draft")) << shrunk;
}

TEST(Describe, GivesADraftToGenAndProfileButNeverToVerifyOrExport) {
  const Workspace workspace;
  workspace.write("p/problem.yaml", "reference: one.sh\n");
  workspace.write("p/statement.md", pair_statement);
  workspace.write("p/solutions/one.sh", "#!/bin/sh\necho 1\n");
  workspace.write("p/testcases/a.yaml", "cases: [{input: 3 4, output: 1}]");
  for (const std::string line : {"gen p", "profile p one.sh --budget 0.1s"})
    EXPECT_EQ(workspace.report(line)["draft"]["description"], "a: 1..50, b: a..50\n") << line;

  workspace.write("p/testcases/b.yaml", "cases: [{input: 99 98, output: 1}]");
  for (const std::string line : {"verify p", "export p q"}) {
    const Finished finished = workspace.judge(line);
    EXPECT_EQ(finished.status, 0) << finished;
    EXPECT_FALSE(finished.says("draft")) << finished;
  }
}

TEST(Describe, NeedsSomethingToGoBy) {
  const Workspace workspace;
  const Finished described = workspace.judge("describe");
  EXPECT_EQ(described.status, 2);
  EXPECT_TRUE(described.says("no statement and no sample")) << described;
}

}  // namespace
}  // namespace judge::test
