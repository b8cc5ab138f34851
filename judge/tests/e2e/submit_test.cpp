#include <gtest/gtest.h>

#include "tests/programs.hpp"
#include "tests/workspace.hpp"

namespace judge::test {
namespace {

class Submit : public testing::Test, public Workspace {
 protected:
  Submit() {
    write("sum.c", c_sum());
    write("wrong.c", c_wrong_sum());
    add_case("10", "5 -1\n", "4\n");
    add_case("1", "1 2\n", "3\n");
    add_case("2", "1 -2\n", "-1\n");
  }
};

TEST_F(Submit, AcceptsARightSolutionOnLooseFilesWithNoConfiguration) {
  const Finished run = judge("submit sum.c");

  EXPECT_EQ(run.status, 0) << run;
  EXPECT_TRUE(run.says("AC sum.c: 3 of 3 cases passed")) << run;
  EXPECT_EQ(run.out.find('\x1b'), std::string::npos);
  EXPECT_EQ(run.err, "");
}

TEST_F(Submit, ListsCasesInNaturalOrderAndNamesTheFirstFailureAtAnyJobCount) {
  for (const std::string jobs : {"1", "8"}) {
    const auto result = report("submit wrong.c -j " + jobs)["results"][0];

    EXPECT_EQ(case_verdicts(result), "AC WA WA");
    EXPECT_EQ(result["cases"][1]["name"], "2");
    EXPECT_EQ(result["cases"][1]["expected"], "-1\n");
    EXPECT_EQ(result["cases"][1]["actual"], "3\n");
    EXPECT_TRUE(judge("submit wrong.c -j " + jobs).says("WA on 2\n"));
  }
}

TEST_F(Submit, ShowsAFailureWithItsInputAndACommandThatRerunsIt) {
  fs::rename(path() / "wrong.c", path() / "it's A (v2).c");
  environment["TMPDIR"] = write("my temp/.keep", "").parent_path();
  const Finished run = judge("submit \"it's A (v2).c\" --time-limit 3s");

  EXPECT_EQ(run.status, 1);
  EXPECT_TRUE(run.says("1 | 1 -2")) << run;
  const std::size_t start = run.out.find("rerun: ") + 7;
  const Finished again = shell(run.out.substr(start, run.out.find('\n', start) - start));
  EXPECT_TRUE(again.says("0 of 1 case passed, 1 failed")) << again;
  EXPECT_TRUE(again.says("of 3 s allowed")) << again;
}

TEST_F(Submit, StopsAtTheFirstFailureInCaseOrderWhenAskedTo) {
  EXPECT_EQ(case_verdicts(report("submit wrong.c --fail-fast -j 4")["results"][0]), "AC WA SKIP");
}

TEST_F(Submit, SelectsCasesByGlobAndRefusesOneThatMatchesNothing) {
  EXPECT_EQ(case_verdicts(report("submit wrong.c --case '1*'")["results"][0]), "AC WA");
  const Finished run = judge("submit sum.c --case nothing");
  EXPECT_EQ(run.status, 2);
  EXPECT_TRUE(run.says("matches \"nothing\"")) << run;
}

TEST_F(Submit, GivesATableForSeveralSolutionsAndGoesOnPastOneThatCannotBeBuilt) {
  write("broken.c", "int main( {");
  write("judge.yaml", "languages:\n  go: {compiler: no-such-go}\n");
  write("a.go", "package main\n");
  const Finished run = judge("submit sum.c wrong.c broken.c");

  EXPECT_EQ(run.status, 1);
  EXPECT_TRUE(run.says("1 of 3 solutions accepted")) << run;
  const auto json = report("submit sum.c a.go");
  EXPECT_EQ(json["status"], 2);
  EXPECT_EQ(json["results"][0]["verdict"], "AC");
  EXPECT_EQ(json["results"][1]["verdict"], "SKIP");
  EXPECT_TRUE(judge("submit a.go").says("no-such-go"));
}

TEST_F(Submit, NeverRunsTheOldProgramAfterACompileError) {
  ASSERT_EQ(judge("submit sum.c").status, 0);
  write("sum.c", c_sum() + "oops \xff");
  const auto json = report("submit sum.c");

  EXPECT_EQ(json["status"], 1);
  EXPECT_EQ(json["results"][0]["verdict"], "CE");
  EXPECT_NE(json["results"][0]["message"].get<std::string>().find("sum.c:"), std::string::npos);
}

TEST_F(Submit, TellsAnEmptyAnswerFromNone) {
  write("other/a.in", "");
  write("other/a.ans", "");
  write("other/b.in", "1 2\n");
  write("seven.c", c_main("puts(\"7\");"));
  write("silent.c", c_main(""));

  EXPECT_EQ(case_verdicts(report("submit seven.c --tests other")["results"][0]), "WA SKIP");
  const Finished silent = judge("submit silent.c --tests other");
  EXPECT_EQ(silent.status, 0);
  EXPECT_TRUE(silent.says("1 of 2 cases passed, 1 unchecked")) << silent;
  const auto unchecked = report("submit seven.c --tests other --case b");
  EXPECT_EQ(unchecked["results"][0]["verdict"], "SKIP");
  EXPECT_EQ(unchecked["status"], 2);
}

TEST_F(Submit, TakesMissingAnswersFromTheReferenceAndBlamesItsCrashOnTheProblem) {
  write("p/problem.yaml", "reference: ref.c\n");
  write("p/testcases/a.yaml", "cases:\n  - input: 1 2\n  - input: 0 4\n");
  write(
      "p/solutions/ref.c",
      c_main(
          R"(long a, b; scanf("%ld %ld", &a, &b); printf("%ld\n", a + b); fflush(stdout); if (!a) abort();)"));

  for (int run = 0; run < 2; ++run) {
    const auto json = report("submit p sum.c");
    EXPECT_EQ(case_verdicts(json["results"][0]), "AC JE");
    EXPECT_EQ(json["results"][0]["cases"][1]["input"], "0 4\n");
    EXPECT_EQ(json["status"], 2);
  }
}

TEST_F(Submit, ReadsAndWritesTheProblemsNamedFiles) {
  write("p/problem.yaml", "io: {read: a.in, write: a.out}\n");
  write("p/testcases/a.yaml", "cases:\n  - {input: 1 2, output: 3}\n");
  write(
      "files.c",
      c_main(
          R"(long a, b; fscanf(fopen("a.in", "r"), "%ld %ld", &a, &b); fprintf(fopen("a.out", "w"), "%ld\n", a + b);)"));

  EXPECT_EQ(judge("submit p files.c").status, 0);
  EXPECT_TRUE(judge("submit p sum.c").says("did not write the file a.out"));
}

TEST_F(Submit, SuggestsTheOptionForNamedFilesAndHoldsThemToTheOutputLimit) {
  write("files.py", "print(sum(map(int, open('a.in').read().split())), file=open('a.out', 'w'))\n");
  write("flood.py", "open('a.out', 'w').write('1' * (3 << 20))\n");

  EXPECT_TRUE(judge("submit files.py").says("--io a.in,a.out"));
  EXPECT_EQ(judge("submit files.py --io a.in,a.out").status, 0);
  EXPECT_EQ(judge("submit files.py --io a.in").status, 2);
  EXPECT_EQ(report("submit flood.py --io ,a.out --output-limit 1MiB")["results"][0]["verdict"], "OLE");
}

TEST_F(Submit, TakesTheOutputOfAStubThatWritesToOutputPath) {
  write(
      "stub.c",
      c_main(
          R"(long a, b; scanf("%ld %ld", &a, &b); puts("debug"); fprintf(fopen(getenv("OUTPUT_PATH"), "w"), "%ld\n", a + b);)"));
  EXPECT_EQ(judge("submit stub.c").status, 0);
}

TEST_F(Submit, DoubtsAToleranceThatLetsAnyNumberPass) {
  const Finished run = judge("submit wrong.c --tolerance 1e6");
  EXPECT_TRUE(run.says("did you mean 1e-6?")) << run;
}

TEST_F(Submit, ExplainsACrashAtTheUsersLineInEveryFormat) {
  write("crash.c", "int main(void) {\n  int *volatile p = 0;\n  return *p;\n}\n");

  const Finished run = judge("submit crash.c");
  EXPECT_TRUE(run.says("crash.c:3: ")) << run;
  EXPECT_TRUE(run.says("return *p;")) << run;
  const std::string message = report("submit crash.c")["results"][0]["cases"][0]["message"];
  EXPECT_TRUE(message.starts_with("SIGSEGV")) << message;
  EXPECT_NE(message.find("\ncrash.c:3: "), std::string::npos) << message;
}

TEST_F(Submit, PaintsAndShowsProgressOnlyOnATerminal) {
  const std::string screen = start("submit wrong.c", Streams::terminal).finish().out;
  EXPECT_NE(screen.find("\x1b[32mAC"), std::string::npos);
  EXPECT_NE(screen.find("compiling wrong.c"), std::string::npos);

  environment["NO_COLOR"] = "1";
  EXPECT_EQ(start("submit wrong.c", Streams::terminal).finish().out.find("\x1b[32m"), std::string::npos);
  EXPECT_TRUE(judge("submit wrong.c --color always").says("\x1b[32mAC"));
}

TEST(SubmitOnATerminal, FoldsTheCasesOfAGroupThatPassUnlessVerbose) {
  const Workspace workspace;
  workspace.write("echo.sh", "read x; echo $x\n");
  for (const std::string number : {"1", "2", "3", "4", "5", "6"}) {
    workspace.add_case("large/" + number, "1\n", "1\n");
    workspace.add_case("small/" + number, "1\n", number == "4" ? "2\n" : "1\n");
  }
  const auto screen = [&](const std::string& options) {
    return workspace.start("submit echo.sh --color never" + options, Streams::terminal).finish();
  };

  const Finished folded = screen("");
  for (const char* line : {"AC   large (6 cases) ", "WA   small/4 ", "AC   small (5 others) "})
    EXPECT_TRUE(folded.says(line)) << folded;
  EXPECT_FALSE(folded.says("AC   large/2 ")) << folded;
  EXPECT_TRUE(screen(" -v").says("AC   large/2 "));
  EXPECT_TRUE(workspace.judge("submit echo.sh").says("AC   large/2 "));
}

TEST_F(Submit, RunsOnceOnStandardInputWithTheMeasuresOnStandardError) {
  const Finished run = judge("run sum.c", "20 22\n");
  EXPECT_EQ(run.status, 0);
  EXPECT_EQ(run.out, "42\n");
  EXPECT_NE(run.err.find("memory"), std::string::npos) << run;

  write("here.c", c_main(R"(fputs("made", fopen("made.txt", "w")); return 3;)"));
  EXPECT_TRUE(judge("run here.c").says("exit code 3"));
  EXPECT_EQ(read("made.txt"), "made");
  EXPECT_EQ(nlohmann::json::parse(judge("run sum.c --json", "1 1").out)["stdout"], "2\n");
}

}  // namespace
}  // namespace judge::test
