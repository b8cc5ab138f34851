#include <gmock/gmock.h>

#include "tests/workspace.hpp"

namespace judge::test {
namespace {

using ::testing::HasSubstr;

class Export : public ::testing::Test, protected Workspace {
 protected:
  Export() {
    write("p/solutions/double.sh", "#!/bin/sh\nread n; echo $((n * 2))\n");
    write("p/solutions/small.sh", "#!/bin/sh\nread n; echo $((n * 2 % 100))\n");
    write("p/testcases/a.yaml", "cases: [{input: ' 02', output: '4'}]\n");
    write("p/testcases/b.yaml", "cases: [{generate: {set: n=70, seed: 1}}]\n");
    problem("");
  }

  void problem(const std::string& more) const {
    write(
        "p/problem.yaml",
        "time_limit: 5s\ninput_format: 'n: 1..99'\nreference: double.sh\nsolutions: {small.sh: WA}\n" + more);
  }
  void export_as(const std::string& out) const {
    const Finished finished = judge("export p " + out);
    ASSERT_EQ(finished.status, 0) << finished;
  }
  nlohmann::json result(const std::string& operands) const {
    return report("submit " + operands).at("results").at(0);
  }
};

TEST_F(Export, GivesTheSameVerdictsWhenReadBack) {
  export_as("out");
  export_as("out.zip");

  EXPECT_EQ(read("out/data/secret/1-a-1.in"), "2\n");
  EXPECT_EQ(read("out/.timelimit"), "5\n");
  for (const std::string package : {"out", "out.zip"}) {
    EXPECT_EQ(case_verdicts(result(package + " accepted/double.sh")), "AC AC");
    EXPECT_EQ(case_verdicts(result(package + " wrong_answer/small.sh")), "AC WA");
  }
}

TEST_F(Export, OverwritesNothingAndLeavesNothingAfterAFailure) {
  write("out/mine", "");
  EXPECT_TRUE(judge("export p out").says("out exists already"));

  write("p/testcases/c.yaml", "cases: [{input: '100', output: '200'}]\n");
  const Finished finished = judge("export p new.zip");
  EXPECT_EQ(finished.status, 2);
  EXPECT_TRUE(finished.says("n = 100")) << finished;
  EXPECT_EQ(shell("ls -A").out, "out\np\n");
}

TEST_F(Export, LeavesOutPerlSinceKattisWouldRunItAsProlog) {
  write("p/solutions/double.pl", "print 2 * <>, qq(\\n);\n");

  const Finished finished = judge("export p out");

  EXPECT_TRUE(finished.says("would take them for Prolog: double.pl")) << finished;
  EXPECT_EQ(shell("ls out/submissions/accepted").out, "double.sh\n");
}

TEST_F(Export, KeepsSubtasksWithATestlibChecker) {
  problem("checker: check.py\n");
  write("p/testcases/a.yaml", "points: 40\nconstraints: n=1..9\ncases: [{input: '2'}]\n");
  write("p/testcases/b.yaml", "points: 60\ndepends_on: [a]\ncases: [{input: '70'}]\n");
  write("p/check.py",
        "import sys\noutput, answer = (int(open(name).read()) for name in sys.argv[2:4])\n"
        "if output == answer + 1:\n  print('points 0.5', file=sys.stderr)\n  sys.exit(7)\n"
        "sys.exit(int(output != answer))\n");
  write("near.sh", "#!/bin/sh\nread n; echo $((n * 2 + 1))\n");
  write("large.sh", "#!/bin/sh\necho 140\n");
  export_as("out");

  const std::map<std::string, int> scores = {
      {"double.sh", 100}, {"small.sh", 40}, {"near.sh", 50}, {"large.sh", 0}};
  for (const auto& row : scores) {
    EXPECT_EQ(result("p " + row.first)["score"], row.second) << row.first;
    EXPECT_EQ(result("out " + row.first)["score"], row.second) << row.first;
  }
  EXPECT_TRUE(fs::exists(path() / "out/submissions/partially_accepted/small.sh"));
  EXPECT_THAT(read("out/data/secret/1-a/testdata.yaml"), HasSubstr("input_validator_flags: n=1..9"));
  EXPECT_EQ(shell("echo 10 | python3 out/input_validators/description.py n=1..9").status, 43);
}

TEST_F(Export, KeepsATestlibInteractor) {
  problem("interactor: talk.py\n");
  write("p/talk.py",
        "import sys\nn = int(open(sys.argv[1]).read())\nprint(n, flush=True)\nsys.exit(int(int(input()) != 2 "
        "* n))\n");
  export_as("out");
  EXPECT_EQ(case_verdicts(result("out small.sh")), "AC WA");
}

struct WayOfChecking {
  const char* name;
  const char* keys;
  const char* scores;  ///< Of double.sh, near.sh, small.sh and tiny_near.sh.
};

class ExportScores : public Export, public ::testing::WithParamInterface<WayOfChecking> {};

TEST_P(ExportScores, AreTheSameInBothLayouts) {
  problem(GetParam().keys);
  write("p/testcases/a.yaml", "points: 40\ncases: [{input: '2'}]\n");
  write("p/testcases/b.yaml", "points: 60\ndepends_on: [a]\ncases: [{input: '70'}]\n");
  const std::string by_testlib =
      "case $((got - want)) in 0) ;; 1) echo points 0.5 >&2; exit 7 ;; *) exit 1 ;; esac\n";
  const std::string by_kattis =
      "case $((got - want)) in 0) ;; 1) echo 0.5 >\"$3$4\" ;; *) exit 43 ;; esac; exit 42\n";
  const std::string asks = "#!/bin/sh\nread n <\"$1\"; want=$((n * 2)); echo $n; read got\n";
  write("p/testlib.sh", "#!/bin/sh\nread got <\"$2\"; read want <\"$3\"\n" + by_testlib);
  write("p/kattis.sh", "#!/bin/sh\nread got; read want <\"$2\"\n" + by_kattis);
  write("p/testlib_talk.sh", asks + by_testlib);
  write("p/kattis_talk.sh", asks + by_kattis);
  write("p/record.sh", asks + "echo $got >\"$2\"\n");
  fs::copy(path() / "p/solutions", path() / "tries");
  write("tries/near.sh", "#!/bin/sh\nread n; echo $((n * 2 + 1))\n");
  write("tries/tiny_near.sh", "#!/bin/sh\nread n; echo $((n * 2 + (n < 9)))\n");
  export_as("out");
  export_as("out.zip --layout domjudge");

  for (const std::string package : {"p", "out", "out.zip"}) {
    const nlohmann::json all = report("submit " + package + " tries");
    std::string scores;
    for (const auto& one : all.at("results")) scores += std::to_string(one["score"].get<int>()) + " ";
    EXPECT_EQ(scores, GetParam().scores) << package;
  }
}

INSTANTIATE_TEST_SUITE_P(
    , ExportScores,
    ::testing::Values(
        WayOfChecking{"Comparison", "", "100 0 40 0 "},
        WayOfChecking{"TestlibChecker", "checker: testlib.sh", "100 50 40 80 "},
        WayOfChecking{"KattisScore", "checker: {program: kattis.sh score.txt, protocol: kattis}",
                      "100 50 40 80 "},
        WayOfChecking{"TestlibInteractor", "interactor: testlib_talk.sh", "100 50 40 80 "},
        WayOfChecking{"KattisInteractor",
                      "interactor: {program: kattis_talk.sh score_multiplier.txt, protocol: kattis}",
                      "100 50 40 80 "},
        WayOfChecking{"InteractorAndChecker",
                      "interactor: record.sh\nchecker: {program: kattis.sh score.txt, protocol: kattis}",
                      "100 50 40 80 "},
        WayOfChecking{"InteractorAndBuiltin", "interactor: record.sh\nchecker: wcmp", "100 0 40 0 "}),
    [](const auto& row) { return row.param.name; });

TEST_F(Export, SuitsDomjudgesImporterAndNeverAcceptsWithoutItsChecker) {
  problem("checker: check.py\n");
  write("p/check.py", "import sys\nfrom lib import same\nsys.exit(not same.files(*sys.argv[2:4]))\n");
  write("p/lib/same.py", "def files(a, b): return open(a).read() == open(b).read()\n");
  write("p/testcases/b.yaml", "points: 60\ndepends_on: [a]\ncases: [{input: '70'}]\n");
  export_as("out.zip --layout domjudge");

  EXPECT_EQ(shell("python3 -m zipfile -e out.zip out; cat out/data/secret/*/*/*.in").out, "2\n70\n");
  EXPECT_THAT(read("out/problem.yaml"), HasSubstr("validation: custom\n"));
  const std::string statuses =
      "mkdir flat; find out/output_validators -type f -exec cp {} flat ';'; cd flat; echo 4 >ans\n"
      "try() { mkdir -p fb; echo $1 | sh run ans ans fb/; echo $?; }\n"
      "try 4; sh build; try 4; try 5; rm checker/check.py; try 4; try 5";
  EXPECT_EQ(shell(statuses).out, "1\n42\n43\n1\n1\n");
}

TEST_F(Export, LeavesOnlyTheFeedbackThatEachJudgeAllows) {
  problem("checker: check.sh\n");
  write("p/check.sh", "#!/bin/sh\ncmp -s \"$2\" \"$3\"\n");
  write("p/testcases/b.yaml", "points: 60\ncases: [{input: '70'}]\n");
  export_as("kattis");
  export_as("domjudge --layout domjudge");
  const auto after_a_rejection = [&](const std::string& package) {
    return shell("cd " + package +
                 "/output_validators/*; ./build; mkdir fb; echo 5 | ./run build build fb/ 60; echo $?; ls fb")
        .out;
  };

  EXPECT_EQ(after_a_rejection("kattis"), "43\njudgemessage.txt\n");
  EXPECT_EQ(after_a_rejection("domjudge"), "43\njudgemessage.txt\nscore.txt\n");
}

TEST_F(Export, NamesScoresThatNoSubtaskCanHold) {
  problem("checker: {program: check.sh, protocol: kattis}\n");
  write("p/check.sh", "#!/bin/sh\necho 7 >\"$3score.txt\"; exit 42\n");

  EXPECT_TRUE(judge("export p out").says("any scores that it gives are lost"));
}

TEST_F(Export, HoldsAGroupToItsConditions) {
  write("p/testcases/a.yaml", "points: 40\nconstraints: require n % 2 == 0\ncases: [{input: '2'}]\n");
  write("p/testcases/b.yaml", "points: 60\ncases: [{input: '71'}]\n");
  export_as("out");
  write("out/data/secret/1-a/1-a-1.in", "3\n");

  const Finished finished = judge("verify out");

  EXPECT_TRUE(finished.says("secret/1-a/1-a-1: invalid input: the validator conditions-1.py refuses it"))
      << finished;
  EXPECT_FALSE(finished.says("2-b-1: invalid input")) << finished;
}

TEST_F(Export, AppliesNoToleranceToIntegers) {
  problem("tolerance: 0.01\n");
  write("near.sh", "#!/bin/sh\nread n; echo $((n * 2 + (n > 9)))\n");
  export_as("out");

  EXPECT_EQ(case_verdicts(result("p near.sh")), "AC WA");
  EXPECT_EQ(case_verdicts(result("out near.sh")), "AC WA");
}

TEST_F(Export, KeepsEachWayOfComparing) {
  fs::remove_all(path() / "p");
  write("p/testcases/1.in", "");
  write("p/testcases/1.ans", "a 1.0\nb 2\n");
  const std::vector<std::string> outputs = {"a 1.0 \nb 2\n\n", "a 1.0 b 2", "b 2\na 1.05\n", "2 a b 1.0",
                                            "A 1.0\nb 2\n"};
  for (std::size_t index = 0; index < outputs.size(); ++index) {
    write("tries/" + std::to_string(index) + ".sh", "#!/bin/sh\nprintf '" + outputs[index] + "'\n");
  }
  const auto verdicts_on = [&](const std::string& problem) {
    const nlohmann::json all = report("submit " + problem + " tries");
    std::string verdicts;
    for (const auto& one : all.at("results")) verdicts += one["verdict"].get<std::string>() + " ";
    return verdicts;
  };

  for (const char* keys : {"{compare: tokens}", "{compare: lines}", "{compare: exact, ignore_case: true}",
                           "{compare: unordered-lines, tolerance: 0.1}", "{compare: unordered-tokens}"}) {
    write("p/problem.yaml", keys);
    fs::remove_all(path() / "out");
    export_as("out");
    EXPECT_EQ(verdicts_on("out"), verdicts_on("p")) << keys;
  }
}

TEST_F(Export, NamesTheEntryOfAScriptThatImportsItsNeighbour) {
  write("p/twice.py", "import helper\nprint(helper.twice(int(input())))\n");
  write("p/helper.py", "def twice(n): return 2 * n\n");
  write("p/problem.yaml", "input_format: 'n: 1..99'\nreference: twice.py\nsolutions: {small.sh: WA}\n");
  export_as("out");

  EXPECT_EQ(read("out/submissions/accepted/twice.py/main.py"), read("p/twice.py"));
  EXPECT_EQ(result("out accepted/twice.py")["verdict"], "AC");
}

TEST_F(Export, KeepsThePointsThatASavedCaseCosts) {
  write("p/testcases/a.yaml", "points: 40\nconstraints: n=1..9\ncases: [{input: '2'}]\n");
  write("p/testcases/b.yaml", "points: 60\ncases: [{input: '10'}]\n");

  EXPECT_EQ(judge("stress p small.sh --save").status, 1);
  export_as("out");

  EXPECT_EQ(read("p/testcases/b/saved-1.in"), "50\n");
  EXPECT_EQ(result("p small.sh")["score"], 40);
  EXPECT_EQ(result("out small.sh")["score"], 40);
  write("p/testcases/c.yaml", "cases: [{input: '3'}]\n");
  EXPECT_TRUE(judge("verify p").says("failing the cases of c costs no points"));
}

TEST_F(Export, CarriesAGraderOrSaysThatItCannot) {
  fs::remove_all(path() / "p/solutions");
  write("p/problem.yaml",
        "input_format: 'n: 1..99'\nreference: a.c\ngrader: [jury/grader.c, jury/grader.py]\n");
  write("p/jury/task.h", "int twice(int n);\n");
  write("p/jury/grader.c",
        "#include <stdio.h>\n#include \"task.h\"\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", "
        "twice(n)); }\n");
  write("p/jury/grader.py", "from task import twice\nprint(twice(int(input())))\n");
  write("p/solutions/a.c", "#include \"task.h\"\nint twice(int n) { return 2 * n; }\n");
  write("p/solutions/b.py", "def twice(n): return 2 * n\n");

  const Finished finished = judge("export p out");

  EXPECT_EQ(shell("cd out; find include submissions -type f | sort").out,
            "include/c/grader.c\ninclude/c/task.h\nsubmissions/accepted/a.c\n");
  EXPECT_EQ(result("out p/solutions/a.c")["verdict"], "AC");
  EXPECT_TRUE(finished.says("built with grader.py")) << finished;
  EXPECT_TRUE(judge("export p dom --layout domjudge").says("built with grader.c"));
}

TEST_F(Export, GivesDomjudgeOneInputValidatorThatAsksThemAll) {
  problem("validator: [even.sh, {program: small.sh, protocol: kattis}]\n");
  write("p/even.sh", "#!/bin/sh\nread n; exit $((n % 2))\n");
  write("p/small.sh", "#!/bin/sh\nread n; exit $((42 + (n == 80)))\n");
  export_as("out --layout domjudge");

  EXPECT_EQ(shell("cd out/input_validators; ls; cd all; ./build; for n in 2 3 80 100; do echo $n | ./run; "
                  "echo $?; done")
                .out,
            "all\n42\n43\n43\n43\n");
}

}  // namespace
}  // namespace judge::test
