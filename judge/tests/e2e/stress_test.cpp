#include <gtest/gtest.h>

#include <csignal>

#include "base/text.hpp"
#include "tests/workspace.hpp"

namespace judge::test {
namespace {

constexpr std::string_view array_format = " --input-format 'n: 1..1000; a[n]: -1e9..1e9'";

/// A workspace with programs that read n and n numbers, and are meant to print the largest.
class Stress : public ::testing::Test, public Workspace {
 protected:
  Stress() {
    write_variant("right.c", "");
    write_variant("zero.c", "if (best < 0) best = 0;");
  }

  /// `twist` runs just before the answer is printed.
  void write_variant(const std::string& name, const std::string& twist) const {
    write(name,
          "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\nint main(void) {\n"
          "  long n, x, best = -2000000000;\n  if (scanf(\"%ld\", &n) != 1) return 9;\n"
          "  for (long i = 0; i < n && scanf(\"%ld\", &x) == 1; i++) if (x > best) best = x;\n  " +
              twist + "\n  printf(\"%ld\\n\", best);\n}\n");
  }

  nlohmann::json on_arrays(const std::string& line) const { return report(line + std::string(array_format)); }
};

TEST_F(Stress, ShrinksAWrongAnswerAndNamesTheSeedThatFoundIt) {
  const auto result = on_arrays("stress zero.c --against right.c");
  EXPECT_EQ(result["status"], 1);
  const auto& failure = result["failure"];
  EXPECT_EQ(failure["verdict"], "WA");
  EXPECT_EQ(failure["input"], "1\n-1\n");
  EXPECT_EQ(failure["expected"], "-1\n");
  EXPECT_EQ(failure["actual"], "0\n");
  EXPECT_EQ(failure["flaky"], false);
  EXPECT_TRUE(failure["seed"].is_number());
  EXPECT_EQ(read_file(failure["input_file"].get<std::string>()), "1\n-1\n");
}

TEST_F(Stress, PrintsACommandThatFailsUntilTheBugIsMended) {
  const Finished found = judge("stress zero.c --against right.c" + std::string(array_format));
  const std::size_t start = found.out.find("replay: ");
  ASSERT_NE(start, std::string::npos) << found;
  const std::string replay(split_lines(std::string_view(found.out).substr(start + 8)).front());
  EXPECT_EQ(shell(replay).status, 1);
  write_variant("zero.c", "");
  EXPECT_EQ(shell(replay).status, 0);
}

TEST_F(Stress, CountsTheSameInputsForAnyNumberOfJobs) {
  write_variant("rare.c", "if (n > 6 && best % 7 == 3) best++;");
  const std::string line = "stress rare.c --against right.c --seed 5 --iterations 2000 -j ";
  auto alone = on_arrays(line + "1");
  auto together = on_arrays(line + "4");
  EXPECT_EQ(alone["failure"]["input"], "7\n0 0 0 0 0 0 3\n");
  EXPECT_EQ(alone["iterations"], together["iterations"]);
  for (const char* field : {"input", "seed", "size"})
    EXPECT_EQ(alone["failure"][field], together["failure"][field]);
}

TEST_F(Stress, FollowsBranchesToABugThatOneInputInAMillionShows) {
  write("quiet.c", "int main(void) {}\n");
  write("deep.c", R"(#include <stdio.h>
int step;
#define NEXT(wanted) if (scanf("%d", &step) != 1 || (step * 7 + 3) % 10 != wanted) return 0;
int main(void) {
  NEXT(1) NEXT(8) NEXT(2) NEXT(9) NEXT(2) NEXT(5)
  puts("reached");
})");
  const auto result =
      report("stress deep.c --against quiet.c --input-format 'a[6]: 0..9' --seed 1 --iterations 100000");
  EXPECT_EQ(result["failure"]["input"], "4 5 7 8 7 6\n") << result;
}

TEST_F(Stress, PassesARightSolution) {
  const auto result = on_arrays("stress right.c --against right.c --iterations 120");
  EXPECT_EQ(result["status"], 0);
  EXPECT_EQ(result["iterations"], 120);
  EXPECT_EQ(result["checked"], 120);
  EXPECT_TRUE(result["failure"].is_null());
}

TEST_F(Stress, FindsCrashesAndHangsWithNoSecondSolution) {
  write_variant("crash.c", "if (n >= 3) abort();");
  write_variant("hang.c", "if (n == 2) for (volatile long i = 0; i < 20000000000; i++) {}");
  const auto crash = on_arrays("stress crash.c")["failure"];
  EXPECT_EQ(crash["verdict"], "RE");
  EXPECT_EQ(crash["input"], "3\n0 0 0\n");
  const auto hang = on_arrays("stress hang.c --time-limit 100ms")["failure"];
  EXPECT_EQ(hang["verdict"], "TLE");
  EXPECT_EQ(hang["input"], "2\n0 0\n");
}

TEST_F(Stress, BlamesAReferenceThatCrashesOnASmallInputAndKeepsIt) {
  write_variant("broken.c", "if (n == 2) { puts(\"4\"); fflush(stdout); abort(); }");
  const auto result = on_arrays("stress right.c --against broken.c --save");
  EXPECT_EQ(result["status"], 2);
  const auto& failure = result["failure"];
  EXPECT_EQ(failure["verdict"], "JE");
  EXPECT_TRUE(failure["expected"].is_null());
  EXPECT_TRUE(failure["saved_as"].is_null());
  EXPECT_TRUE(failure["seed"].is_number());
  EXPECT_TRUE(read_file(failure["input_file"].get<std::string>()).starts_with("2\n"));
}

TEST_F(Stress, LowersTheSizeForAWeakReferenceAndRunsLargerInputsAlone) {
  write_variant("small.c", "if (n > 20) abort();");
  write_variant("slow.c", "if (n > 20) for (volatile long i = 0; i < 20000000000; i++) {}");
  for (const std::string reference : {"small.c", "slow.c"}) {
    const auto result =
        on_arrays("stress right.c --iterations 250 --time-limit 250ms -j 1 --against " + reference);
    EXPECT_EQ(result["status"], 0) << result;
    EXPECT_GT(result["checked"], 120);
    EXPECT_GT(result["largest_bytes"], result["largest_checked_bytes"]);
    EXPECT_TRUE(result["reference_limits"].is_string());
  }
  write_variant("large.c", "if (n > 40) abort();");
  EXPECT_EQ(on_arrays("stress large.c --against small.c")["failure"]["verdict"], "RE");
}

TEST_F(Stress, CallsAFlakySolutionFlaky) {
  // It counts its runs in a file, and is right only in the third, the fifth and so on.
  write_variant("coin.c",
                "FILE* runs = fopen(\"" + (path() / "runs").string() +
                    "\", \"a\"); fputc('x', runs); if (ftell(runs) < 3 || ftell(runs) % 2 == 0) best++;");
  const auto failure =
      report("stress coin.c right.c --no-sandbox -j 1 --input-format 'n: 1..1; a[n]: 0..0'")["failure"];
  EXPECT_EQ(failure["verdict"], "WA");
  EXPECT_EQ(failure["flaky"], true);
}

TEST_F(Stress, TakesInputsFromAGeneratorWithOrWithoutADescription) {
  write(
      "gen.c",
      "#include <stdio.h>\n#include <stdlib.h>\nint main(int c, char** v) {\n  int n = 5 - atoi(v[1]) % 4;\n"
      "  printf(\"%d\\n\", n);\n  while (n--) printf(\"-70 \");\n}\n");
  const std::string line = "stress zero.c --against right.c --generator 'gen.c {seed}'";
  EXPECT_EQ(on_arrays(line)["failure"]["input"], "1\n-1\n");
  const auto shortest = report(line)["failure"];
  EXPECT_EQ(split_words(shortest["input"].get<std::string>()).size(), 2U) << shortest;
  EXPECT_EQ(shortest["seed"], 3);
  EXPECT_TRUE(judge(line).says("validity of the shrunk input was not checked"));
  write_variant("crash.c", "abort();");
  EXPECT_EQ(report("stress crash.c --generator gen.c")["failure"]["input"], "2\n-70 -70 \n");

  const Finished invalid = judge(line + " --input-format 'n: 1..9; a[n]: 0..9'");
  EXPECT_EQ(invalid.status, 2);
  EXPECT_TRUE(invalid.says("gen.c with seed 1")) << invalid;
}

TEST_F(Stress, SaysWhatAnExhaustiveRunCovered) {
  const auto whole =
      report("stress right.c --against zero.c --exhaustive --input-format 'n: 1..3; a[n]: 0..1'");
  EXPECT_EQ(whole["iterations"], 2 + 4 + 8);
  EXPECT_EQ(whole["exhaustive"]["complete"], true);

  const auto part = on_arrays("stress right.c --against right.c --exhaustive --iterations 40")["exhaustive"];
  EXPECT_EQ(part["complete"], false);
  EXPECT_EQ(part["weight"], 6);
  EXPECT_EQ(part["thinned"][0]["name"], "a");
}

TEST_F(Stress, SplitsIntoShardsThatMergeIntoTheWholeRun) {
  write_variant("rare.c", "if (n == 3) best++;");
  for (const std::string solution : {"right.c", "rare.c"}) {
    const std::string line = "stress " + solution + " --against right.c --iterations 101";
    write("1.json", on_arrays(line + " --shard 1/2").dump());
    write("2.json", on_arrays(line + " --shard 2/2").dump());
    auto merged = report("merge 1.json 2.json");
    auto whole = on_arrays(line);
    EXPECT_EQ(merged["status"], whole["status"]);
    if (whole["failure"].is_null()) {
      EXPECT_EQ(merged["iterations"], 101);
    }
    for (const char* field : {"input", "seed"}) EXPECT_EQ(merged["failure"][field], whole["failure"][field]);
  }
}

TEST_F(Stress, SavesTheCounterexampleAsACase) {
  write("problem.yaml", "input_format: 'n: 1..9; a[n]: -9..9'\nreference: right.c\n");
  write_variant("solutions/right.c", "");
  EXPECT_EQ(report("stress zero.c --save --name negative")["failure"]["saved_as"], "saved/negative");
  EXPECT_EQ(case_verdicts(report("submit zero.c")["results"][0]), "WA");
  EXPECT_EQ(case_verdicts(report("submit right.c")["results"][0]), "AC");
}

TEST_F(Stress, TalksToAnInteractor) {
  write(
      "echo.c",
      "#include <stdio.h>\nint main(int c, char** v) {\n  int n, reply = -1;\n  if (fscanf(fopen(v[1], "
      "\"r\"), \"%d\", &n) != 1) return 3;\n"
      "  printf(\"%d\\n\", n);\n  fflush(stdout);\n  return scanf(\"%d\", &reply) != 1 || reply != n;\n}\n");
  write("byte.c",
        "#include <stdio.h>\nint main(void) {\n  int n;\n  if (scanf(\"%d\", &n) == 1) printf(\"%d\\n\", n & "
        "255);\n}\n");
  const auto failure = report("stress byte.c --interactor echo.c --input-format 'n: 1..1e9'")["failure"];
  EXPECT_EQ(failure["input"], "256\n");
  EXPECT_EQ(failure["dialogue"], "< 256\n> 0\n");
}

TEST_F(Stress, CallsABareFunction) {
  write("bare.py", "def largest(a):\n    return max(a + [0])\n");
  const auto result = on_arrays("stress bare.py --against right.c --function 'long largest(long[] a)'");
  EXPECT_EQ(result["failure"]["input"], "1\n-1\n") << result;
}

TEST_F(Stress, ExplainsWhatIsMissing) {
  EXPECT_TRUE(judge("stress zero.c --against right.c").says("--input-format"));
  write("typo.c", "int main(void) { return oops; }\n");
  EXPECT_EQ(on_arrays("stress typo.c --against right.c")["failure"]["verdict"], "CE");
  EXPECT_EQ(on_arrays("stress right.c --against typo.c")["status"], 2);
}

TEST_F(Stress, ShrinkTakesAFileThatFailsAndRefusesOneThatIsInvalid) {
  write("fails.in", "4\r\n-17 -5  -900 -3");
  write("passes.in", "1\n3\n");
  write("invalid.in", "3\n-1 -2\n");
  EXPECT_EQ(on_arrays("shrink zero.c fails.in --against right.c")["failure"]["input"], "1\n-1\n");
  EXPECT_EQ(on_arrays("shrink zero.c passes.in --against right.c")["status"], 0);
  EXPECT_EQ(on_arrays("shrink zero.c invalid.in --against right.c")["error"]["file"], "invalid.in");
  EXPECT_EQ(on_arrays("shrink zero.c fails.in")["status"], 2);
}

TEST_F(Stress, InterruptedShrinkingKeepsTheBestSoFar) {
  write_variant("sleepy.c", "if (n < 3) sleep(30); else best++;");
  write("long.in", "8\n1 2 3 4 5 6 7 8\n");
  Child child =
      start("shrink sleepy.c long.in --against right.c --time-limit 20s" + std::string(array_format),
            Streams::terminal);
  child.await("shrinking");
  child.signal(SIGINT);
  const Finished finished = child.finish();
  EXPECT_EQ(finished.status, 130);
  EXPECT_TRUE(finished.says("1 2 3 4 5 6 7 8")) << finished;
  EXPECT_TRUE(finished.says("Interrupted")) << finished;
}

TEST(StressShipped, ShrinksBombermanToTwoCells) {
  const Workspace workspace;
  std::string row;
  for (int cell = 0; cell < 199; ++cell) row += cell % 7 < 2 ? 'O' : '.';
  workspace.write("wide.in", "1 199 181054341\n" + row + "\n");
  EXPECT_EQ(workspace.report("shrink bomberman initial_grid.cpp wide.in")["failure"]["input"], "1 2 5\n.O\n");
  const std::string from_scratch = workspace.report("stress bomberman initial_grid.cpp")["failure"]["input"];
  EXPECT_TRUE(from_scratch == "1 2 5\n.O\n" || from_scratch == "2 1 5\n.\nO\n") << from_scratch;
}

}  // namespace
}  // namespace judge::test
