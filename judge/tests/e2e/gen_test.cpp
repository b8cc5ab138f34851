#include <gtest/gtest.h>

#include "tests/workspace.hpp"

namespace judge::test {
namespace {

/// A problem whose answer is its input.
void write_echo_problem(const Workspace& workspace) {
  workspace.write("p/problem.yaml", "input_format: |\n  n: 1..300\n  a[n]: 1..1e9\nreference: echo.sh\n");
  workspace.write_script("p/solutions/echo.sh", "#!/bin/sh\nexec cat\n");
}

TEST(Gen, PrintsTheSameInputForTheSameSeed) {
  const Workspace workspace;
  const std::string line = "gen --input-format 'n: 1..1e5; a[n]: 1..1e9' --set n=20 --seed ";
  const Finished first = workspace.judge(line + "7");
  EXPECT_EQ(first.status, 0) << first;
  EXPECT_TRUE(first.out.starts_with("20\n")) << first;
  EXPECT_EQ(first.err, "");
  EXPECT_EQ(workspace.judge(line + "7").out, first.out);
  EXPECT_NE(workspace.judge(line + "8").out, first.out);
}

TEST(Gen, LetsSeveralInputsRiseToTheLargestUnlessTheyAreSet) {
  const Workspace workspace;
  write_echo_problem(workspace);
  const auto rising = workspace.report("gen p --count 5")["inputs"];
  ASSERT_EQ(rising.size(), 5);
  EXPECT_EQ(rising[0]["size"], 1);
  EXPECT_EQ(rising[4]["seed"], 5);
  EXPECT_TRUE(rising[4]["input"].get<std::string>().starts_with("300\n"));
  EXPECT_EQ(workspace.judge("gen p --count 2 --set n=2 --set a=min").out, "2\n1 1\n---\n2\n1 1\n");
}

TEST(Gen, ListsEveryInputInOrder) {
  const Workspace workspace;
  const Finished all = workspace.judge("gen --input-format 'a b: 1..2' --exhaustive");
  EXPECT_EQ(all.out, "1 1\n---\n1 2\n---\n2 1\n---\n2 2\n");
  EXPECT_TRUE(all.says("that is all: 4 inputs")) << all;

  const auto some = workspace.report("gen --input-format 'n: 1..9; a[n]: 1..1e9' --exhaustive --count 6");
  EXPECT_EQ(some["inputs"].size(), 6);
  EXPECT_EQ(some["enumeration"]["complete"], false);
  EXPECT_EQ(some["enumeration"]["thinned"][0]["name"], "a");
}

TEST(Gen, WritesFilesWithTheReferencesAnswersAndReplacesNoOtherInput) {
  const Workspace workspace;
  write_echo_problem(workspace);
  const Finished written = workspace.judge("gen p --count 3 --out made");
  EXPECT_TRUE(written.says("Wrote 3 inputs with answers from echo.sh")) << written;
  EXPECT_EQ(workspace.read("made/gen-2.ans"), workspace.read("made/gen-2.in"));
  EXPECT_EQ(workspace.judge("gen p --count 3 --out made").status, 0);

  workspace.write("made/gen-1.ans", "corrected\n");
  EXPECT_TRUE(workspace.judge("gen p --count 3 --out made").says("differs from the reference's answer"));
  EXPECT_EQ(workspace.read("made/gen-1.ans"), "corrected\n");

  workspace.write("made/gen-1.in", "mine\n");
  EXPECT_EQ(workspace.judge("gen p --out made").status, 2);
  EXPECT_EQ(workspace.read("made/gen-1.in"), "mine\n");

  EXPECT_TRUE(workspace.judge("gen --input-format 'n: 1..9' --out bare --name n").says("without answers"));
  EXPECT_TRUE(fs::exists(workspace / "bare/n-1.in"));
  EXPECT_FALSE(fs::exists(workspace / "bare/n-1.ans"));
}

TEST(Gen, SaysWhereTheLargestSizeFallsShort) {
  const Workspace workspace;
  const Finished made = workspace.judge(
      "gen --size max --input-format 'n: 1..1000; a[n]: 0..1; require n < 9 || a[1] * (1 - a[1]) == 1'");
  EXPECT_EQ(made.status, 0);
  EXPECT_NE(made.err.find("n is only"), std::string::npos) << made;
  EXPECT_EQ(workspace.judge("gen --size max --input-format 'n: 1..1000; a[n]: 0'").err, "");
}

TEST(Gen, SavesCasesOnce) {
  const Workspace workspace;
  write_echo_problem(workspace);
  EXPECT_EQ(workspace.report("gen p --count 2 --save")["inputs"][1]["case"], "generated/2");
  EXPECT_TRUE(workspace.judge("gen p --count 2 --save").says("2 inputs are among the cases already"));
  EXPECT_EQ(case_verdicts(workspace.report("submit p echo.sh")["results"][0]), "AC AC");
}

TEST(Gen, GivesTheInputsOfAGenerateCase) {
  const Workspace workspace;
  write_echo_problem(workspace);
  workspace.write("p/testcases/random.yaml",
                  "cases:\n  - {name: few, generate: {set: n=2..4, seed: 5, count: 3}}\n");
  workspace.write_script("silent.sh", "#!/bin/sh\n");

  const auto cases = workspace.report("submit p silent.sh")["results"][0]["cases"];
  const auto inputs = workspace.report("gen p --set n=2..4 --seed 5 --count 3")["inputs"];

  ASSERT_EQ(cases.size(), 3);
  for (std::size_t at = 0; at < cases.size(); ++at) EXPECT_EQ(cases[at]["expected"], inputs[at]["input"]);
}

TEST(Gen, PointsIntoTheYamlOrTheOptionAtAMistake) {
  const Workspace workspace;
  workspace.write("p/problem.yaml", "title: P\ninput_format: |\n  n: 1..9\n  a[1..n]: 1..9\n");
  const auto error = workspace.report("gen p")["error"];
  EXPECT_EQ(error["line"], 4);
  EXPECT_EQ(error["column"], 5);

  const Finished unknown = workspace.judge("gen --input-format 'n: 1..9' --set m=3");
  EXPECT_EQ(unknown.status, 2);
  EXPECT_TRUE(unknown.says("--set:1:1: error: the description has no name 'm'")) << unknown;
  EXPECT_TRUE(workspace.judge("gen").says("no description")) << workspace.judge("gen");
  EXPECT_TRUE(
      workspace.judge("gen --input-format 'n: 1..9' --size big").says("expected a whole number or 'max'"));
}

}  // namespace
}  // namespace judge::test
