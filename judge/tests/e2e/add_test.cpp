#include <gtest/gtest.h>

#include <array>

#include "tests/workspace.hpp"

namespace judge::test {
namespace {

constexpr std::string_view add_test_echo = "#!/bin/sh\nexec cat\n";

std::string verdicts_of_echo(const Workspace& workspace) {
  workspace.write_script("echo.sh", add_test_echo);
  return case_verdicts(workspace.report("submit echo.sh --compare exact")["results"][0]);
}

TEST(Add, TakesAnInputAndAnAnswerFromAPipe) {
  const Workspace workspace;
  const Finished added = workspace.judge("add", "  *\r\n***\r\n---\r\n  *\n***");
  EXPECT_EQ(added.status, 0) << added;
  EXPECT_TRUE(added.says("Added added/1 to tests/added.yaml")) << added;
  EXPECT_TRUE(workspace.judge("add", "1\n---\n").says("0 lines of answer"));
  EXPECT_TRUE(workspace.judge("add", "2\n").says("not checked"));
  EXPECT_EQ(verdicts_of_echo(workspace), "AC WA SKIP");
}

TEST(Add, CopiesFilesOnce) {
  const Workspace workspace;
  workspace.write("p/problem.yaml", "");
  workspace.write("big", std::string(100000, 'x') + "\n---\n---\n");
  const auto added = workspace.report("add p big big --name large --note 'from a file'");
  EXPECT_EQ(added["case"], "added/large");
  EXPECT_EQ(added["file"], "p/testcases/added.yaml");
  EXPECT_EQ(workspace.report("add p big big")["added"], false);

  fs::remove(workspace / "big");
  workspace.write_script("echo.sh", add_test_echo);
  EXPECT_EQ(case_verdicts(workspace.report("submit p echo.sh")["results"][0]), "AC");
}

TEST(Add, AsksOnATerminal) {
  const Workspace workspace;
  Child judge = workspace.start("add", Streams::terminal);
  judge.await("Paste the input");
  judge.type("1\n\n2\n\x04");
  judge.await("Paste the answer");
  judge.type("1\n\n2\x04");
  judge.await("3 lines of input; 3 lines of answer");
  EXPECT_EQ(judge.finish().status, 0);
  EXPECT_EQ(verdicts_of_echo(workspace), "AC");
}

TEST(Add, RefusesALineThatTheTerminalCutOff) {
  const Workspace workspace;
  Child judge = workspace.start("add", Streams::terminal);
  judge.await("Paste the input");
  judge.type(std::string(4200, '7') + "\n");
  judge.await("cut off");
  EXPECT_EQ(judge.finish().status, 2);
  EXPECT_FALSE(fs::exists(workspace / "tests"));
}

TEST(Add, SavesADoubtfulCaseWithAWarning) {
  const Workspace workspace;
  workspace.write("problem.yaml", "input_format: 'n: 1..5'");
  EXPECT_TRUE(workspace.judge("add", "9\n---\n9\n").says("breaks the description"));
  EXPECT_TRUE(workspace.judge("add", "9\n---\n8\n").says("added/1 has the same input and another answer"));
  EXPECT_EQ(verdicts_of_echo(workspace), "AC WA");
}

TEST(Add, SaysWhyNothingWasAdded) {
  const Workspace workspace;
  workspace.write("package/data/secret/1.in", "");
  workspace.write("package/data/secret/1.ans", "");
  workspace.write("package/problem.yaml", "name: Package");
  workspace.write("blocked/problem.yaml", "");
  workspace.write("blocked/testcases", "a file");
  const std::vector<std::array<const char*, 3>> refusals = {
      {"add", "", "nothing was given"},
      {"add", "1\n---\n2\n---\n3\n", "more than one line is ---"},
      {"add absent.in", "", "absent.in"},
      {"add package", "1\n", "nowhere to save"},
      {"add blocked", "1\n", "cannot write blocked/testcases"},
  };
  for (const auto& refusal : refusals) {
    const Finished finished = workspace.judge(refusal[0], refusal[1]);
    EXPECT_EQ(finished.status, 2) << finished;
    EXPECT_TRUE(finished.says(refusal[2])) << finished;
  }
}

TEST(Add, LosesNothingWhenJudgesRunAtOnce) {
  const Workspace workspace;
  workspace.shell("for i in 1 2 3 4 5 6 7 8; do echo $i | judge add & done; wait");
  EXPECT_EQ(workspace.report("list .")["problems"][0]["cases"].size(), 8);
}

}  // namespace
}  // namespace judge::test
