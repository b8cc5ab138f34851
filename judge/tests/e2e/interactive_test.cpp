#include <gtest/gtest.h>

#include "tests/programs.hpp"
#include "tests/workspace.hpp"

namespace judge::test {
namespace {

/// Guess a number from 1 to 100 in ten tries. The input's second number makes the interactor crash.
std::string guessing_interactor(const std::string& accept, const std::string& reject) {
  return c_main(R"(int secret, crash, guess; fscanf(fopen(argv[1], "r"), "%d %d", &secret, &crash);
puts("100"); fflush(stdout);
for (int tries = 0; tries < 10 && scanf("%d", &guess) == 1 && guess >= 1 && guess <= 100; tries++) {
  if (crash) raise(SIGSEGV);
  puts(guess == secret ? "=" : guess < secret ? "<" : ">"); fflush(stdout);
  if (guess == secret) return ACCEPT;
}
fputs("bad guess", stderr); return REJECT;)",
                "#define ACCEPT " + accept + "\n#define REJECT " + reject);
}

class Interactive : public testing::TestWithParam<std::string>, public Workspace {
 protected:
  Interactive() {
    write("p/guess.c",
          GetParam() == "kattis" ? guessing_interactor("42", "43") : guessing_interactor("0", "1"));
    write("p/problem.yaml",
          "time_limit: 0.3s\ninteractor: {program: guess.c, protocol: " + GetParam() + "}\n");
    std::string cases = "cases:\n";
    for (int secret = 1; secret <= 100; ++secret) cases += "  - input: " + std::to_string(secret) + " 0\n";
    write("p/testcases/all.yaml", cases);
  }

  nlohmann::json play(const std::string& body, const std::string& options = {}) {
    write("a.c", c_main(body));
    return report("submit p a.c " + options)["results"][0];
  }
  /// How many of the hundred games ended in this verdict.
  int count(const std::string& verdict, const std::string& body) {
    const auto cases = play(body, "-j 4")["cases"];
    return static_cast<int>(std::count_if(cases.begin(), cases.end(),
                                          [&](const auto& test) { return test["verdict"] == verdict; }));
  }

  const std::string bisect_ = R"(int low = 1, high; char reply[9]; scanf("%d", &high);
for (;;) {
  int guess = (low + high) / 2; printf("%d\n", guess); fflush(stdout);
  if (scanf("%8s", reply) != 1 || *reply == '=') break;
  if (*reply == '<') low = guess + 1; else high = guess - 1;
})";
};

TEST_P(Interactive, AcceptsARightSolution) { EXPECT_EQ(count("AC", bisect_), 100); }

TEST_P(Interactive, BlamesAnIllegalGuessWhateverTheSolutionDoesNext) {
  const std::string illegal = R"(puts("0"); fflush(stdout); while (getchar() != EOF);)";
  EXPECT_EQ(count("WA", illegal + "abort();"), 100);
  EXPECT_EQ(count("WA", illegal + "while (clock() < 50 * CLOCKS_PER_SEC);"), 100);
}

TEST_P(Interactive, BlamesACrashBeforeTheFirstGuess) { EXPECT_EQ(count("RE", "abort();"), 100); }

TEST_P(Interactive, RejectsASolutionThatLeavesAtOnce) { EXPECT_EQ(count("WA", ""), 100); }

TEST_P(Interactive, SuggestsFlushingWhenBothSidesWait) {
  const auto test =
      play(R"(int n; scanf("%d", &n); puts("50"); alarm(50); scanf("%d", &n);)", "--case all/1")["cases"][0];

  EXPECT_EQ(test["verdict"], "TLE");
  EXPECT_NE(test["message"].get<std::string>().find("flush"), std::string::npos) << test;
  EXPECT_EQ(test["dialogue"], "< 100\n");
}

TEST_P(Interactive, EndsASolutionThatOnlyWrites) {
  EXPECT_EQ(play(R"(for (int i = 0; i < 100000000; i++) puts("7");)", "--case all/1")["verdict"], "WA");
}

TEST_P(Interactive, BlamesTheProblemForAnInteractorThatCrashes) {
  write("p/testcases/all.yaml", "cases:\n  - input: 5 1\n");
  EXPECT_EQ(play(bisect_)["verdict"], "JE");
}

TEST_P(Interactive, TellsAnExceptionAtTheEndOfInputFromTheInteractorsOwnBug) {
  write("p/problem.yaml", "interactor: {program: host.py, protocol: " + GetParam() + "}\n");
  const auto verdict_with = [&](const std::string& host) {
    write("p/host.py", host);
    return play(R"(puts("7");)", "--case all/1")["verdict"];
  };

  EXPECT_EQ(verdict_with("input()\ninput()\n"), "WA");
  EXPECT_EQ(verdict_with("import sys\nwhile True: int(sys.stdin.readline())\n"), "WA");
  EXPECT_EQ(verdict_with("import sys\nprint(int(sys.stdin.read()) // 0)\n"), "JE");
}

TEST(InteractiveGuess, ShowsTheTracebackOfAnInteractorThatMayHaveABug) {
  const Workspace workspace;
  workspace.write("1.in", "5\n");
  workspace.write("host.py", "import sys\nprint(sys.stdin.read().split()[3])\n");
  workspace.write_script("a.sh", "#!/bin/sh\necho 7\n");
  const Finished run = workspace.judge("submit a.sh --interactor host.py");
  EXPECT_TRUE(run.says("WA is a guess") && run.says("Traceback") && run.says("host.py\", line 2")) << run;
}

TEST(InteractiveClock, DoesNotCallASolutionIdleWhileMessagesPass) {
  const Workspace workspace;
  workspace.write("1.in", "5\n");
  workspace.write("host.py",
                  "import sys, time\nfor line in sys.stdin: time.sleep(0.02); print(1, flush=True)\n");
  workspace.write_script("a.sh", "#!/bin/bash\nwhile ((SECONDS < 50)); do echo ask; read -r; done\n");
  const Finished run = workspace.judge("submit a.sh --interactor host.py --time-limit 0.2");
  EXPECT_TRUE(run.says("TLE") && run.says("still exchanging messages") && !run.says("idle")) << run;
}

INSTANTIATE_TEST_SUITE_P(Protocol, Interactive, testing::Values("testlib", "kattis"),
                         [](const auto& protocol) { return protocol.param; });

}  // namespace
}  // namespace judge::test
