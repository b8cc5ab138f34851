#include <gmock/gmock.h>

#include "tests/workspace.hpp"

namespace judge::test {
namespace {

using testing::HasSubstr;

/// Asks for any position of the least value, in each of several tests.
class CheckFunction : public testing::Test, public Workspace {
 protected:
  CheckFunction() {
    write("check.py",
          "def check(n, a, out):\n    at = out.int(1, n)\n    assert a[at - 1] != 8\n    return a[at - 1]\n");
    configure("check.py");
    write("testcases/1.in", "2\n2\n5 5\n4\n1 8 3 1\n");
    write("testcases/1.ans", "1\n1\n");
  }

  void configure(const std::string& checker, const std::string& more = "") const {
    write("problem.yaml",
          "input_format: 't: 1..5; t times { n: 1..5; a[n]: 1..9 }'\nchecker: " + checker + "\n" + more);
  }

  /// The verdict and the message for a solution that prints this.
  std::string on_output(const std::string& output, const std::string& options = "") const {
    write_script("a.sh", "#!/bin/sh\nprintf '" + output + "'\n");
    const nlohmann::json test = report("submit . a.sh " + options)["results"][0]["cases"][0];
    return test["verdict"].get<std::string>() + " " + test["message"].get<std::string>();
  }

  void expect_verdicts(const std::string& failed_assertion) const {
    EXPECT_EQ(on_output("2\\n4\\n"), "AC ");
    EXPECT_EQ(on_output("2\\n3\\n"), "WA line 2: check returns 3 for it, and 1 for the answer");
    EXPECT_EQ(on_output("3\\n4\\n"), "WA line 1: expected an integer from 1 up to 2, got \"3\"");
    EXPECT_EQ(on_output("2\\n"), "WA line 2: expected an integer from 1 up to 4, but it ends");
    EXPECT_EQ(on_output("2\\n4\\n0\\n"), "WA line 3: expected no more output, got \"0\"");
    EXPECT_EQ(on_output("2\\n2\\n"), "WA line 2: " + failed_assertion);
    write("testcases/1.ans", "1\n2\n");
    EXPECT_THAT(on_output("2\\n4\\n"), testing::ContainsRegex("^JE .*rejects the answer: line 2"));
  }
};

TEST_F(CheckFunction, InPython) { expect_verdicts("check.py:3 fails: assert a[at - 1] != 8"); }

TEST_F(CheckFunction, InCpp) {
  write("check.cpp",
        "int check(int n, const auto& a, auto& out) {\n  int at = out.int(1, n);\n  assert(a[at - 1] != 8);\n"
        "  return a[at - 1];\n}\n");
  configure("check.cpp");

  expect_verdicts("check.cpp:3 fails: assert(a[at - 1] != 8)");
}

TEST_F(CheckFunction, ComparesUnderTheToleranceAndReadsEveryKindOfToken) {
  write("check.py", "def check(out):\n    return out.real(), out.ints(2), len(out.word()), out.line()\n");
  write("testcases/1.ans", "0.5 1 2 ab\nx y\n0.5 1 2 ab rest\n");
  const std::string output = "0.501\\n1 2 cd\\r\\nx y\\r\\n0.5 1 2 ab rest";

  EXPECT_THAT(on_output(output), testing::StartsWith("WA line 1: check returns [ 0.501 [ 1 2 ] 2 \"x y\" ]"));
  EXPECT_EQ(on_output(output, "--tolerance 0.01"), "AC ");
}

TEST_F(CheckFunction, NeedsNoAnswerIfItReturnsNothing) {
  fs::remove(path() / "testcases/1.ans");
  EXPECT_THAT(on_output("2\\n3\\n"), testing::StartsWith("SKIP"));

  write("check.py", "def check(a, out):\n    assert a[out.int(1, len(a)) - 1] == min(a), 'not the least'\n");
  EXPECT_EQ(on_output("2\\n4\\n"), "AC ");
  EXPECT_EQ(on_output("2\\n3\\n"), "WA line 2: check.py:2 fails: not the least");
}

TEST_F(CheckFunction, ItsOwnMistakesAreNotBlamedOnTheSolution) {
  write("check.py", "def check(a, out):\n    return a[out.int()]\n");
  EXPECT_THAT(on_output("2\\n4\\n"), testing::ContainsRegex("^JE .*check.py:2: IndexError"));

  write("check.py", "def check(b, out):\n    return b\n");
  const Finished run = judge("submit . a.sh");
  EXPECT_EQ(run.status, 2);
  EXPECT_TRUE(run.says("the parameter 'b' of check is not a name in the input format")) << run;
}

TEST_F(CheckFunction, GivesTheSameVerdictsInAnExport) {
  write("solutions/last.py",
        "for _ in range(int(input())):\n    n = int(input())\n    a = input().split()[::-1]\n    print(n - "
        "a.index(min(a)))\n");
  ASSERT_EQ(judge("export . package").status, 0);

  const Finished run =
      shell(R"sh(cd package/output_validators/* && ./build && case=$(find ../../data -name "*.in")
for output in '2 4' '2 3' '2 2' '2 4 0'; do echo "$output" | ./run "$case" "${case%in}ans" .; echo -n "$? "; done)sh");

  EXPECT_EQ(run.out, "42 43 43 43 ") << run;
}

class SubTests : public testing::Test, public Workspace {
 protected:
  SubTests() {
    write("problem.yaml", "input_format: 't: 1..9; t times { n: 1..9 }'\n");
    write("testcases/1.in", "5\n1\n3\n2\n4\n1\n");
    write("testcases/1.ans", "1\n1\n3\n1 2 3\n2\n1 2\n4\n1 2 3 4\n1\n1\n");
  }

  /// The right answer is n, and then a line with 1 to n. `slip` runs before each.
  nlohmann::json failure_of(const std::string& slip) const {
    write_script("a.sh", "#!/bin/sh\nread -r t\nwhile read -r n; do\n  echo \"dbg $n\" >&2\n  to=$n\n  " +
                             slip + "\n  echo $n; seq -s ' ' $to\ndone\n");
    return report("submit . a.sh")["results"][0]["cases"][0];
  }
};

TEST_F(SubTests, TheFailingOneIsShownWithItsOwnTexts) {
  const nlohmann::json subtest = failure_of("[ $n = 2 ] && n=7")["subtest"];

  EXPECT_EQ(subtest["number"], 3);
  EXPECT_EQ(subtest["count"], 5);
  EXPECT_EQ(subtest["input"], "2\n");
  EXPECT_EQ(subtest["expected"], "2\n1 2\n");
  EXPECT_EQ(subtest["actual"], "7\n1 2\n");
  EXPECT_EQ(subtest["stderr"], "dbg 2\n");
  EXPECT_THAT(judge("submit . a.sh").out, HasSubstr("WA on 1, sub-test 3 of 5\n"));
}

TEST_F(SubTests, TooLittleOrTooMuchOutputIsNotBlamedOnANeighbour) {
  for (const std::string slip : {"to=1", "to=3", "continue", "exit", "exit 3"})
    EXPECT_EQ(failure_of("[ $n = 2 ] && " + slip)["subtest"]["number"], 3) << slip;
}

TEST_F(SubTests, StateThatIsNotResetIsPointedOut) {
  const nlohmann::json failure = failure_of("[ $n -lt ${most:-0} ] && to=$most; most=$to");

  EXPECT_EQ(failure["subtest"]["number"], 3);
  EXPECT_THAT(failure.value("hint", ""), HasSubstr("alone, this sub-test passes"));
}

class ScoredOutputs : public testing::Test, public Workspace {
 protected:
  ScoredOutputs() {
    write("in/1.in", "100\n");
    write("in/2.in", "5000\n");
    write_script("half.sh", "#!/bin/sh\nread -r n; echo $((n / 2))\n");
  }
};

TEST_F(ScoredOutputs, NeedOnlyInputsAndAChecker) {
  write_script("score.sh", "#!/bin/sh\necho points $(cat \"$2\") >&2; exit 7\n");

  const Finished run = judge("submit half.sh --tests in --checker score.sh");

  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.out, testing::ContainsRegex("points 50\n.*points 2500\n\nAC half.sh: score 2550, 2 of 2"));
}

TEST_F(ScoredOutputs, PointsThatDependOnAMissingAnswerAreNoPass) {
  write_script("score.sh", "#!/bin/sh\ncmp -s \"$2\" \"$3\" || exit 1\necho points 10 >&2; exit 7\n");

  EXPECT_EQ(report("submit half.sh --tests in --checker score.sh")["results"][0]["verdict"], "SKIP");
}

}  // namespace
}  // namespace judge::test
