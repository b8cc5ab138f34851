#include <gtest/gtest.h>

#include <array>

#include "tests/workspace.hpp"

namespace judge::test {
namespace {

constexpr std::string_view add_test_echo = "#!/bin/sh\nexec cat\n";

std::string verdicts_of_echo(const Desk& desk) {
  desk.write_script("echo.sh", add_test_echo);
  return case_verdicts(desk.report("submit echo.sh --compare exact")["results"][0]);
}

TEST(Add, TakesAnInputAndAnAnswerFromAPipe) {
  const Desk desk;
  const Finished added = desk.judge("add", "  *\r\n***\r\n---\r\n  *\n***");
  EXPECT_EQ(added.status, 0) << added;
  EXPECT_TRUE(added.says("Added added/1 to tests/added.yaml")) << added;
  EXPECT_TRUE(desk.judge("add", "1\n---\n").says("0 lines of answer"));
  EXPECT_TRUE(desk.judge("add", "2\n").says("not checked"));
  EXPECT_EQ(verdicts_of_echo(desk), "AC WA SKIP");
}

TEST(Add, CopiesFilesOnce) {
  const Desk desk;
  desk.write("p/problem.yaml", "");
  desk.write("big", std::string(100000, 'x') + "\n---\n---\n");
  const auto added = desk.report("add p big big --name large --note 'from a file'");
  EXPECT_EQ(added["case"], "added/large");
  EXPECT_EQ(added["file"], "p/testcases/added.yaml");
  EXPECT_EQ(desk.report("add p big big")["added"], false);

  fs::remove(desk / "big");
  desk.write_script("echo.sh", add_test_echo);
  EXPECT_EQ(case_verdicts(desk.report("submit p echo.sh")["results"][0]), "AC");
}

TEST(Add, AsksOnATerminal) {
  const Desk desk;
  Child judge = desk.start("add", Streams::terminal);
  judge.await("Paste the input");
  judge.type("1\n\n2\n\x04");
  judge.await("Paste the answer");
  judge.type("1\n\n2\x04");
  judge.await("3 lines of input; 3 lines of answer");
  EXPECT_EQ(judge.finish().status, 0);
  EXPECT_EQ(verdicts_of_echo(desk), "AC");
}

TEST(Add, RefusesALineThatTheTerminalCutOff) {
  const Desk desk;
  Child judge = desk.start("add", Streams::terminal);
  judge.await("Paste the input");
  judge.type(std::string(4200, '7') + "\n");
  judge.await("cut off");
  EXPECT_EQ(judge.finish().status, 2);
  EXPECT_FALSE(fs::exists(desk / "tests"));
}

TEST(Add, SavesADoubtfulCaseWithAWarning) {
  const Desk desk;
  desk.write("problem.yaml", "input_format: 'n: 1..5'");
  EXPECT_TRUE(desk.judge("add", "9\n---\n9\n").says("breaks the description"));
  EXPECT_TRUE(desk.judge("add", "9\n---\n8\n").says("added/1 has the same input and another answer"));
  EXPECT_EQ(verdicts_of_echo(desk), "AC WA");
}

TEST(Add, SaysWhyNothingWasAdded) {
  const Desk desk;
  desk.write("package/data/secret/1.in", "");
  desk.write("package/data/secret/1.ans", "");
  desk.write("package/problem.yaml", "name: Package");
  desk.write("blocked/problem.yaml", "");
  desk.write("blocked/testcases", "a file");
  const std::vector<std::array<const char*, 3>> refusals = {
      {"add", "", "nothing was given"},
      {"add", "1\n---\n2\n---\n3\n", "more than one line is ---"},
      {"add absent.in", "", "absent.in"},
      {"add package", "1\n", "nowhere to save"},
      {"add blocked", "1\n", "cannot write blocked/testcases"},
  };
  for (const auto& refusal : refusals) {
    const Finished finished = desk.judge(refusal[0], refusal[1]);
    EXPECT_EQ(finished.status, 2) << finished;
    EXPECT_TRUE(finished.says(refusal[2])) << finished;
  }
}

TEST(Add, LosesNothingWhenJudgesRunAtOnce) {
  const Desk desk;
  desk.shell("for i in 1 2 3 4 5 6 7 8; do echo $i | judge add & done; wait");
  EXPECT_EQ(desk.report("list .")["problems"][0]["cases"].size(), 8);
}

}  // namespace
}  // namespace judge::test
