#include <fmt/format.h>
#include <gmock/gmock.h>

#include "base/text.hpp"
#include "tests/support/paths.hpp"
#include "tests/workspace.hpp"

namespace judge::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// A problem whose answer is twice the input. Its programs are shell scripts, which need no compiler.
class VerifyTest : public testing::Test {
 protected:
  VerifyTest() {
    workspace.use_private_cache();
    workspace.subfolder = "twice";
    configure("");
    set_cases("- {name: one, input: '1', output: '2'}\n- {name: nine, input: '9', output: '18'}\n");
    add_solution("right.sh", "echo $((n * 2))");
  }

  void configure(const std::string& more) const {
    workspace.write("twice/problem.yaml", "reference: right.sh\n" + more);
  }
  void set_cases(const std::string& list) const {
    workspace.write("twice/testcases/a.yaml", "cases:\n" + list);
  }
  void add_tool(const std::string& name, const std::string& body) const {
    workspace.write_script("twice/" + name, "#!/bin/sh\n" + body + "\n");
  }
  void add_solution(const std::string& name, const std::string& body) const {
    add_tool("solutions/" + name, "read -r n\n" + body);
  }
  std::string lock() const { return workspace.read("twice/testcases/answers.lock"); }

  /// "status N", then a line for each finding.
  std::string findings(const std::string& options = "") const {
    const nlohmann::json report = workspace.report("verify " + options);
    std::string text = fmt::format("status {}\n", report["status"].get<int>());
    for (const auto& finding : report["findings"]) {
      text += fmt::format("{} {}: {}\n", finding["severity"].get<std::string>(),
                          finding["case"].is_null() ? "-" : finding["case"].get<std::string>(),
                          finding["message"].get<std::string>());
    }
    return text;
  }
  int status(const std::string& options = "") const { return workspace.judge("verify " + options).status; }

  Workspace workspace;
};

TEST_F(VerifyTest, PassesASoundProblemAndNeedsNoLockForWrittenCases) {
  configure("solutions: {square.sh: [WA, TLE]}\n");
  add_solution("square.sh", "echo $((n * n))");

  const Finished run = workspace.judge("verify --update");

  EXPECT_EQ(run.status, 0) << run;
  EXPECT_THAT(run.out, HasSubstr("twice: 2 cases, time limit 2 s (suggested: 500 ms)"));
  EXPECT_THAT(run.out, testing::ContainsRegex("square.sh +WA +WA [0-9.]+ ms"));
  EXPECT_THAT(run.out, HasSubstr("OK twice: 2 of 2 solutions as expected\n"));
  EXPECT_FALSE(fs::exists(workspace / "twice/testcases/answers.lock"));
}

TEST_F(VerifyTest, FailsWhenASolutionDoesBetterOrWorseThanExpected) {
  configure("solutions: {lucky.sh: WA}\n");
  add_solution("lucky.sh", "echo $((n + n))");
  add_solution("plus_one.sh", "echo $((n + 1))");

  const nlohmann::json report = workspace.report("verify");

  EXPECT_EQ(report["status"], 1);
  std::string summary;
  for (const auto& result : report["results"]) {
    summary += fmt::format("{} {} {};", result["verdict"].dump(), result["expected"].dump(),
                           result["as_expected"].dump());
  }
  EXPECT_EQ(summary, R"("AC" "WA" false;"WA" "AC" false;"AC" "AC" true;)");
  EXPECT_THAT(workspace.judge("verify").out, HasSubstr("plus_one.sh: expected AC, got WA on a/nine"));
}

TEST_F(VerifyTest, ValidatesTypedInputsLenientlyAndFilesStrictly) {
  configure("input_format: 'n: 1..9'\nvalidator: odd.sh\n");
  add_tool("odd.sh", "read -r n; [ $((n % 2)) = 1 ] || { echo even >&2; exit 3; }");
  set_cases(
      "- {name: padded, input: ' 1 ', output: '2'}\n- {name: large, input: '11', output: '22'}\n"
      "- {name: even, input: '4', output: '8'}\n- {name: own, input: '0', output: '0', reference_only: "
      "true}\n");
  workspace.write("twice/testcases/file.in", "9 \n");
  workspace.write("twice/testcases/file.ans", "18\n");

  const std::string found = findings();

  EXPECT_THAT(found, HasSubstr("status 1"));
  EXPECT_THAT(found, HasSubstr("error a/large: invalid input: line 1, column 1: n = 11"));
  EXPECT_THAT(found, HasSubstr("error a/even: invalid input: the validator odd.sh refuses it: even"));
  EXPECT_THAT(found, HasSubstr("error file: invalid input"));
  EXPECT_THAT(found, Not(HasSubstr("a/padded")));
  EXPECT_THAT(found, Not(HasSubstr("a/own")));
}

TEST_F(VerifyTest, RunsAReferenceOnlyCaseOnTheReferenceAlone) {
  add_solution("positive.sh", "[ $n -gt 0 ] && echo $((n * 2))");
  const std::string usual = "- {input: '1', output: '2'}\n";
  set_cases(usual + "- {name: own, input: '0', output: '0', reference_only: true}\n");
  EXPECT_EQ(findings(), "status 0\n");
  set_cases(usual + "- {name: own, input: '0', output: '5', reference_only: true}\n");
  EXPECT_THAT(findings(),
              HasSubstr("status 1\nerror a/own: the reference right.sh contradicts the written answer"));
}

TEST_F(VerifyTest, NamesWhatMovedSinceTheLockAndRewritesItOnlyOnRequest) {
  const std::string written = "- {name: written, input: '2', output: '4'}\n";
  set_cases(written +
            "- {name: answer, input: '3'}\n- {name: gone, input: '4'}\n- {name: input, input: '0'}\n");
  EXPECT_THAT(findings(), HasSubstr("status 1\nerror -: no answers.lock"));
  ASSERT_EQ(status("--update"), 0);
  EXPECT_EQ(findings(), "status 0\n");
  const std::string before = lock();

  set_cases(written +
            "- {name: answer, input: '3'}\n- {name: input, input: '00'}\n- {name: new, input: '5'}\n");
  add_solution("right.sh", "echo $((n * n))");

  EXPECT_EQ(findings(),
            "status 1\n"
            "error a/answer: the answer moved: line 1, token 1: expected \"6\", got \"9\"\n"
            "error a/input: the input moved: line 1, token 1: expected \"0\", got \"00\"\n"
            "error a/new: a new case, which is not in the lock\n"
            "error a/gone: in the lock, but the case is missing\n");
  EXPECT_EQ(lock(), before);
  EXPECT_THAT(workspace.judge("submit right.sh").err, HasSubstr("a/answer disagrees with the lock"));
  const Finished update = workspace.judge("verify --update");
  EXPECT_EQ(update.status, 0) << update;
  EXPECT_THAT(update.out, HasSubstr("changed: a/answer: the answer moved"));
  EXPECT_EQ(findings(), "status 0\n");
}

TEST_F(VerifyTest, RefusesToUpdateWhileTheReferenceIsWrongOrCrashes) {
  set_cases("- {name: written, input: '3', output: '6'}\n- {name: open, input: '4'}\n");
  ASSERT_EQ(status("--update"), 0);
  const std::string before = lock();

  add_solution("right.sh", "echo $((n * n))");
  EXPECT_THAT(findings("--update"), HasSubstr("answers.lock was not updated"));
  add_solution("right.sh", "echo $((n * 2)); [ $n = 3 ]");
  EXPECT_THAT(findings("--update"), HasSubstr("status 2\nerror a/open: the reference right.sh got RE"));
  EXPECT_EQ(lock(), before);
}

TEST_F(VerifyTest, OnlyWarnsOfAMovedAnswerThatTheOldOneAccepts) {
  configure("tolerance: 1e-3\n");
  set_cases("- {name: real, input: '3'}\n");
  ASSERT_EQ(status("--update"), 0);

  add_solution("right.sh", "echo $((n * 2)).0001");
  EXPECT_THAT(findings(),
              HasSubstr("status 0\nwarning a/real: the answer moved, but the old one accepts it"));
  add_solution("right.sh", "echo $((n * 2)).5");
  EXPECT_THAT(findings(), HasSubstr("status 1\nerror a/real: the answer moved"));
}

TEST_F(VerifyTest, WarnsOfWeakCases) {
  configure("input_format: 'n: 1..9'\n");
  add_solution("right.sh", "echo NO");
  std::string cases;
  for (const int n : {1, 2, 3, 4, 4}) cases += fmt::format("- {{input: '{}', output: NO}}\n", n);
  set_cases(cases);

  EXPECT_EQ(findings(),
            "status 0\n"
            "warning -: no case reaches the bound n = 9\n"
            "warning -: 5 of 5 cases have the same answer, \"NO\"\n"
            "warning a/5: a duplicate: it has the same input as a/4\n");
}

TEST_F(VerifyTest, WarnsOfUnsteadyProgramsAndALaxChecker) {
  configure("checker: lax.sh\n");
  add_tool("lax.sh", "exit 0");
  add_tool("clock.sh", "date +%s");
  add_solution("right.sh", "date +%N");
  set_cases("- {name: made, generate: {command: 'clock.sh {seed}'}}\n");

  const std::string found = findings("--update");

  EXPECT_THAT(found, HasSubstr("status 0"));
  EXPECT_THAT(found, HasSubstr("the generator clock.sh is not deterministic"));
  EXPECT_THAT(found, HasSubstr("the reference right.sh is not deterministic"));
  EXPECT_THAT(found, HasSubstr("the checker accepts empty output"));
  EXPECT_THAT(found, HasSubstr("the checker accepts garbage output"));
}

TEST_F(VerifyTest, WarnsOfSolutionsNearTheLimitAndStopsAGroupAtAClearTimeout) {
  configure("time_limit: 400ms\nsolutions: {close.c: TLE, endless.sh: TLE}\n");
  for (const auto& [name, milliseconds] : {std::pair{"tight.c", 260}, {"close.c", 460}}) {
    workspace.write(
        fs::path("twice/solutions") / name,
        fmt::format("#include <stdio.h>\n#include <time.h>\nint main(void) {{ int n; if (scanf(\"%d\", &n) "
                    "!= 1) return 1;"
                    "while (n == 9 && clock() < {} * (CLOCKS_PER_SEC / 1000)); printf(\"%d\", 2 * n); }}\n",
                    milliseconds));
  }
  add_solution("endless.sh", "while :; do :; done");

  const std::string found = findings();

  EXPECT_THAT(found, HasSubstr("status 0"));
  EXPECT_THAT(found, HasSubstr("a/nine: close.c should be too slow, but is within 1.5 times the time limit"));
  EXPECT_THAT(found, HasSubstr("a/nine: tight.c is accepted, but needs over half the time limit"));
  EXPECT_THAT(found, Not(HasSubstr("endless")));
  const nlohmann::json again = workspace.report("verify");
  EXPECT_EQ(case_verdicts(again["results"][1]), "TLE SKIP");
  EXPECT_EQ(again["problems"][0]["runs"], 0);
}

TEST_F(VerifyTest, IgnoresALimitThatASlowSolutionReachesOnlyAfterItsTime) {
  configure("time_limit: 200ms\noutput_limit: 1KiB\nsolutions: {late.c: TLE}\n");
  workspace.write(
      "twice/solutions/late.c",
      "#include <stdio.h>\n#include <time.h>\nint main(void) { while (clock() < CLOCKS_PER_SEC / 100 * 22);\n"
      "printf(\"%9999d\", 1); }\n");

  EXPECT_EQ(workspace.report("verify")["results"][0]["verdict"], "TLE");
}

TEST_F(VerifyTest, RunsOnlyWhatHasChanged) {
  const auto runs = [&](const std::string& options = "") {
    return workspace.report("verify " + options)["problems"][0]["runs"];
  };
  add_solution("sum.sh", "echo $((n + n))");
  EXPECT_EQ(runs(), 4);
  EXPECT_EQ(runs(), 0);
  EXPECT_THAT(workspace.judge("verify").out, HasSubstr("reused 4 of 4 results"));
  add_solution("sum.sh", "echo $((n + n + 0))");
  EXPECT_EQ(runs(), 2);
  set_cases("- {name: renamed, input: '1', output: '2'}\n- {input: '5', output: '10'}\n");
  EXPECT_EQ(runs(), 2);
  EXPECT_EQ(runs("--no-cache"), 4);
  EXPECT_EQ(runs("--no-sandbox"), 4);
}

TEST_F(VerifyTest, RunsASurprisingFailureAgainRatherThanTrustTheCache) {
  add_solution("plus_one.sh", "echo $((n + 1))");
  EXPECT_EQ(status(), 1);
  const nlohmann::json again = workspace.report("verify");
  EXPECT_EQ(again["status"], 1);
  EXPECT_EQ(again["problems"][0]["runs"], 1);
}

struct KeyChange {
  std::string what;
  std::string file;
  std::string from;
  std::string to;
};

// Each edit alone breaks the problem, so a result or a check that was wrongly reused shows as a pass.
void expect_each_to_be_noticed(const Workspace& workspace, const std::vector<KeyChange>& changes) {
  const Finished first = workspace.judge("verify --update");
  ASSERT_EQ(first.status, 0) << first;
  for (const KeyChange& change : changes) {
    const std::string file = "twice/" + change.file;
    const std::string original = workspace.read(file);
    ASSERT_THAT(original, HasSubstr(change.from)) << change.what;
    workspace.write(file, replace_all(original, change.from, change.to));
    const Finished broken = workspace.judge("verify");
    EXPECT_EQ(broken.status, 1) << change.what << "\n" << broken;
    workspace.write(file, original);
    EXPECT_EQ(workspace.judge("verify").status, 0) << change.what << ", undone";
  }
}

TEST_F(VerifyTest, NeverPassesOnResultsFromBeforeASolutionOrALimitChanged) {
  configure(
      "time_limit: 2s\nmemory_limit: 256MiB\noutput_limit: 1MiB\ntime_multipliers: {c: 1}\n"
      "compare: tokens\ntolerance: 0.1\nignore_case: true\nio: {}\nsolutions: {other.c: AC}\n");
  set_cases("- {input: '1', output: 2 ok}\n");
  add_solution("right.sh", "echo $((n * 2)) ok");
  workspace.write("twice/factor.h", "#ifndef FACTOR\n#define FACTOR 2\n#endif\n");
  workspace.write("twice/judge.yaml", "languages: {c: {flags: -DUNUSED}}\n");
  workspace.write("twice/solutions/other.c", R"(#include <stdio.h>
#include <time.h>
#include "../factor.h"
volatile char table[24 << 20];
int main(void) {
  int n = 0;
  for (unsigned i = 0; i < sizeof table; i += 4096) table[i] = 1;
  while (clock() < CLOCKS_PER_SEC / 25);
  if (scanf("%d", &n) == 1) printf("%d.01%2000s\n", FACTOR * n, "OK");
})");
  expect_each_to_be_noticed(workspace,
                            {{"source", "solutions/other.c", "* n", "+ n"},
                             {"header", "factor.h", "FACTOR 2", "FACTOR 3"},
                             {"compiler flags", "judge.yaml", "UNUSED", "FACTOR=3"},
                             {"input", "testcases/a.yaml", "'1'", "'5'"},
                             {"answer", "testcases/a.yaml", "2 ok", "3 ok"},
                             {"case's time limit", "testcases/a.yaml", "ok}", "ok, time_limit: 20ms}"},
                             {"time limit", "problem.yaml", "2s", "20ms"},
                             {"time multiplier", "problem.yaml", "c: 1}", "c: 0.01}"},
                             {"memory limit", "problem.yaml", "256MiB", "16MiB"},
                             {"output limit", "problem.yaml", "1MiB", "1KiB"},
                             {"mode", "problem.yaml", "tokens", "lines"},
                             {"tolerance", "problem.yaml", "0.1", "0.0001"},
                             {"letter case", "problem.yaml", "true", "false"},
                             {"named files", "problem.yaml", "io: {}", "io: {read: in.txt, write: out.txt}"},
                             {"expectation", "problem.yaml", "AC", "WA"}});
}

TEST_F(VerifyTest, NeverPassesOnChecksFromBeforeOneOfTheProblemsProgramsChanged) {
  configure("input_format: 'n: 1..9'\nchecker: check.sh same\nvalidator: below.sh 10\n");
  add_tool("check.sh", R"sh(case "$*" in *same*) ;; *) exit 1 ;; esac
for file; do [ -f "$file" ] && output=$answer && answer=$(cat "$file"); done
[ "$output" = "$answer" ])sh");
  add_tool("below.sh", "read -r n; [ $n -lt $1 ]");
  add_tool("gen.sh", "echo $(($1 + 0))");
  workspace.write(
      "twice/testcases/a.yaml",
      "constraints: n=1..8\ncases:\n- {input: '7'}\n- generate: {command: 'gen.sh {seed}', seed: 3}\n"
      "- generate: {set: n=5}\n");
  expect_each_to_be_noticed(workspace, {{"reference", "solutions/right.sh", "* 2", "* 3"},
                                        {"checker", "check.sh", "\" = \"", "\" != \""},
                                        {"checker's arguments", "problem.yaml", "same", "other"},
                                        {"validator", "below.sh", "-lt", "-gt"},
                                        {"validator's arguments", "problem.yaml", "10", "4"},
                                        {"description", "problem.yaml", "1..9", "1..6"},
                                        {"constraints", "testcases/a.yaml", "1..8", "1..6"},
                                        {"generator", "gen.sh", "+ 0", "+ 1"},
                                        {"seed", "testcases/a.yaml", "seed: 3", "seed: 4"},
                                        {"overrides", "testcases/a.yaml", "n=5", "n=6"}});
}

TEST_F(VerifyTest, NeverPassesOnResultsFromBeforeTheInteractorChanged) {
  configure("interactor: talk.sh\n");
  add_tool("talk.sh", "echo 4; read -r reply; [ $reply = 8 ]");
  expect_each_to_be_noticed(workspace, {{"interactor", "talk.sh", "= 8", "= 9"}});
}

TEST_F(VerifyTest, SaysThatATimeoutWasIdleRatherThanShowItsTime) {
  configure("time_limit: 100ms\nsolutions: {asleep.sh: TLE}\n");
  add_solution("asleep.sh", "sleep 30");
  EXPECT_THAT(workspace.judge("verify").out, testing::ContainsRegex("asleep.sh +TLE +TLE idle"));
}

TEST_F(VerifyTest, GivesEachOfManyGroupsOneMark) {
  configure("solutions: {odd.sh: WA}\n");
  add_solution("odd.sh", "echo $((n * 2 + (n == 12)))");
  for (int n = 10; n < 25; ++n) {
    workspace.write(fmt::format("twice/testcases/g{}.yaml", n),
                    fmt::format("cases: [{{input: {}, output: {}}}]\n", n, 2 * n));
  }

  const Finished run = workspace.judge("verify");

  EXPECT_THAT(run.out, HasSubstr("slowest         16 groups\n"));
  EXPECT_THAT(run.out, HasSubstr(" ms  ...W............\n"));
}

TEST_F(VerifyTest, ShowsABrokenCheckerOnceForAllSolutions) {
  configure("checker: check.py\n");
  workspace.write("twice/check.py", "def broken(:\n");
  add_solution("sum.sh", "echo $((n + n))");

  const Finished run = workspace.judge("verify");

  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.out, HasSubstr("SyntaxError"));
  EXPECT_EQ(run.out.find("SyntaxError"), run.out.rfind("SyntaxError")) << run;
}

TEST_F(VerifyTest, SkipsASolutionWhoseToolchainIsMissing) {
  workspace.write("twice/judge.yaml", "languages: {perl: {compiler: no-such-perl}}\n");
  workspace.write("twice/solutions/twice.pl", "print 2 * <STDIN>;\n");

  const nlohmann::json report = workspace.report("verify");

  EXPECT_EQ(report["status"], 0);
  EXPECT_EQ(report["results"][1]["verdict"], "SKIP");
  EXPECT_THAT(report["findings"][0]["message"].get<std::string>(), HasSubstr("twice.pl is skipped"));
}

TEST_F(VerifyTest, GoesOnAfterABrokenProblemAndNeverPassesWhatItDidNotCheck) {
  workspace.write("broken/problem.yaml", "time_limt: 2s\n");
  workspace.write("bare/problem.yaml", "title: Bare\n");
  workspace.write("bare/testcases/a.yaml", "cases: [{input: '1', output: '2'}]\n");

  const Finished run = workspace.judge("verify ../broken ../bare .");

  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.out, HasSubstr("problem.yaml:1:1"));
  EXPECT_THAT(run.out, HasSubstr("nothing was checked"));
  EXPECT_THAT(run.out, HasSubstr("1 of 3 problems verified; failed: broken, bare"));
}

TEST_F(VerifyTest, DerivesAPackagesLimitFromTheRunsThatItAlsoJudges) {
  workspace.subfolder = "";
  workspace.write("pack/problem.yaml", "name: Twice\n");
  for (const int n : {1, 2, 3}) {
    workspace.write(fmt::format("pack/data/secret/{}.in", n), fmt::format("{}\n", n));
    workspace.write(fmt::format("pack/data/secret/{}.ans", n), fmt::format("{}\n", 2 * n));
  }
  workspace.write("pack/submissions/accepted/twice.py", "print(2 * int(input()))\n");
  workspace.write("pack/submissions/wrong_answer/plus_one.py", "print(1 + int(input()))\n");

  const nlohmann::json report = workspace.report("verify pack");

  EXPECT_EQ(report["status"], 0) << report;
  EXPECT_EQ(case_verdicts(report["results"][0]), "AC AC AC");
  EXPECT_EQ(case_verdicts(report["results"][1]), "AC WA SKIP");
  EXPECT_EQ(report["problems"][0]["reused"], 0);
  EXPECT_EQ(workspace.report("verify pack")["problems"][0]["runs"], 0);
}

TEST_F(VerifyTest, MergedShardsGiveTheReportOfAWholeRun) {
  configure("input_format: 'n: 1..10'\nsolutions: {b.sh: WA}\n");
  add_solution("a.sh", "echo $((n + n))");
  add_solution("b.sh", "echo 2");
  add_solution("c.sh", "exit 1");
  for (const int part : {1, 2, 3}) {
    workspace.write(fmt::format("twice/{}.json", part),
                    workspace.judge(fmt::format("verify --json --shard {}/3", part)).out);
  }
  const auto essence = [](const nlohmann::json& report) {
    nlohmann::json kept = {report["status"], report["findings"],
                           report["problems"][0]["suggested_time_limit_ms"]};
    for (const auto& result : report["results"])
      kept.push_back({result["solution"], result["unmet"], case_verdicts(result)});
    return kept;
  };

  const nlohmann::json merged = workspace.report("merge 3.json 1.json 2.json");

  EXPECT_EQ(essence(merged), essence(workspace.report("verify")));
  EXPECT_EQ(merged["problems"][0]["runs"], 8) << "no solution is judged twice";
  add_solution("a.sh", "echo 0");
  workspace.write("twice/2.json", workspace.judge("verify --json --shard 2/3").out);
  EXPECT_THAT(workspace.judge("merge 1.json 2.json 3.json").err, HasSubstr("another run"));
}

TEST(NewProblem, VerifiesAsItIsWritten) {
  const Workspace workspace;
  ASSERT_EQ(workspace.judge("new two-sum").status, 0);
  const Finished run = workspace.judge("verify two-sum");
  EXPECT_EQ(run.status, 0) << run;
}

TEST(ShippedProblems, ZumasPruningsAgreeWithTheUnprunedSearch) {
  const Workspace workspace;
  const nlohmann::json report = workspace.report(
      fmt::format("stress '{}' pruned.cpp --against unpruned.cpp --seed 1 --iterations 300 --budget 5m "
                  "--input-format 'row: [RYB]{{8..16}} runs 2; hand: [RYB]{{2..4}}'",
                  (source_root() / "problems/zuma").string()));
  EXPECT_EQ(report["status"], 0) << report;
  EXPECT_GT(report["iterations"], 200);
}

TEST(ShippedProblems, VerifyWithNoSolutionSkipped) {
  const Workspace workspace;
  const nlohmann::json report = workspace.report(fmt::format("verify '{}'", source_root().string()));

  EXPECT_EQ(report["status"], 0) << report["findings"];
  ASSERT_EQ(report["problems"].size(), 3U);
  for (const auto& problem : report["problems"]) EXPECT_EQ(problem["lock"], "matches") << problem;
  for (const auto& result : report["results"]) EXPECT_EQ(result["as_expected"], true) << result["solution"];
}

}  // namespace
}  // namespace judge::test
