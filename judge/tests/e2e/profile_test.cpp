#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/workspace.hpp"

namespace judge::test {
namespace {

/// Spins on its own CPU clock, so that its time is the same on a busy machine.
std::string spinning_for(const std::string& seconds) {
  return "#include <stdio.h>\n#include <time.h>\nint main(void) {\n  double n, k;\n"
         "  if (scanf(\"%lf %lf\", &n, &k) != 2) return 1;\n"
         "  while (clock() < (" +
         seconds + ") * CLOCKS_PER_SEC) continue;\n}\n";
}

// The budget only bounds a search that has gone wrong: each ends at its first TLE.
const std::string many_keys = " --input-format 'n: 1e5; a[n]: 1..1e9' --time-limit 700ms --budget 5m";

TEST(Profile, FitsTheGrowthAndProjectsItToTheBound) {
  const Workspace workspace;
  workspace.write("a.c", spinning_for("n * n * 1e-9"));

  const nlohmann::json report =
      workspace.report("profile a.c --input-format 'n: 1..1e6, 1' --time-limit 100ms");

  EXPECT_EQ(report.at("growth").at("variable"), "n");
  EXPECT_NEAR(report.at("growth").at("exponent").get<double>(), 2, 0.3) << report;
  EXPECT_GT(report.at("growth").at("cpu_ms_at_bound"), 100'000);
  EXPECT_EQ(report.at("slowest").at("verdict"), "TLE");
  EXPECT_EQ(read_file(report.at("slowest").at("input_file").get<std::string>()), "1000000 1\n");
  EXPECT_EQ(report.at("status"), 1);
}

TEST(Profile, PassesAFastEnoughSolution) {
  const Workspace workspace;
  workspace.write("a.c", spinning_for("0"));

  // It ends when it has tried every input.
  const Finished finished = workspace.judge("profile a.c --input-format 'n: 1..10, 1' --budget 5m");

  EXPECT_EQ(finished.status, 0);
  EXPECT_THAT(finished.out, testing::HasSubstr("It looks fast enough: none of 10 inputs"));
}

TEST(Profile, CannotTellOfAProgramThatStopsReading) {
  const Workspace workspace;
  workspace.write("a.c", spinning_for("0"));

  const Finished finished = workspace.judge("profile a.c --input-format 'a[20000]: 100..150' --budget 1ms");

  EXPECT_EQ(finished.status, 2);
  EXPECT_TRUE(finished.says("It cannot tell: the program ended after reading")) << finished;
}

TEST(Profile, FindsKeysThatCollideInAnUnorderedMap) {
  const Workspace workspace;
  workspace.write("a.cpp", R"(#include <cstdio>
#include <unordered_map>
int main() {
  std::unordered_map<int, int> counts;
  for (int value = std::scanf("%*d"); std::scanf("%d", &value) == 1;) ++counts[value];
})");

  EXPECT_EQ(workspace.report("profile a.cpp" + many_keys).at("slowest").at("origin"),
            "keys that collide in unordered_map");
}

TEST(Profile, FindsKeysThatCollideInPython) {
  const Workspace workspace;
  workspace.write("a.py", "def distinct(a):\n    return len(dict.fromkeys(a))\n");
  workspace.write("b.py", "input()\nprint(len(set(map(int, input().split()))))\n");

  EXPECT_EQ(workspace.report("profile a.py --function 'int distinct(int[] a)'" + many_keys)
                .at("slowest")
                .at("origin"),
            "keys that collide in Python's dict");
  EXPECT_EQ(workspace.report("profile b.py" + many_keys).at("slowest").at("origin"),
            "keys that collide in Python's set");
}

TEST(Profile, SavesTheSlowestInputAsACaseThatSubmitThenFails) {
  const Workspace workspace;
  workspace.write("p/problem.yaml", "time_limit: 100ms\ninput_format: 'n: 5, k: 1..1e9'\n");
  workspace.write("a.c", spinning_for("k == 1e9"));

  EXPECT_EQ(workspace.report("profile ./p a.c --set k=999999998..1e9 --save").at("saved"), "saved/slowest");
  EXPECT_EQ(case_verdicts(workspace.report("submit ./p a.c").at("results").at(0)), "TLE");
}

TEST(Profile, NeedsADescriptionAndAProgram) {
  const Workspace workspace;
  workspace.write("a.c", "int main( {");

  EXPECT_THAT(workspace.judge("profile a.c").err, testing::HasSubstr("--input-format"));
  EXPECT_EQ(workspace.report("profile a.c --input-format 'n: 1..9'").at("compiled"), false);
}

}  // namespace
}  // namespace judge::test
