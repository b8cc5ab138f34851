#include <gtest/gtest.h>

#include "tests/programs.hpp"
#include "tests/workspace.hpp"

namespace judge::test {
namespace {

class Checker : public testing::Test, public Workspace {
 protected:
  Checker() {
    write("sum.c", c_sum());
    write("wrong.c", c_wrong_sum());
    write("p/testcases/a.yaml", "cases:\n  - {input: 1 -2, output: -1}\n");
  }

  nlohmann::json with_checker(const std::string& script, const std::string& solution = "sum.c",
                              const std::string& protocol = "testlib") {
    write_script("p/check.sh", "#!/bin/sh\n" + script + "\n");
    write("p/problem.yaml", "checker: {program: check.sh, protocol: " + protocol + "}\n");
    return report("submit p " + solution)["results"][0]["cases"][0];
  }
};

TEST_F(Checker, GetsInputOutputAndAnswerByTestlibsProtocol) {
  const std::string script =
      R"sh(cmp -s "$2" "$3" || { echo "wrong answer $(cat "$1") is not $(cat "$2")" >&2; exit 1; })sh";

  EXPECT_EQ(with_checker(script)["verdict"], "AC");
  const auto rejected = with_checker(script, "wrong.c");
  EXPECT_EQ(rejected["verdict"], "WA");
  EXPECT_EQ(rejected["message"], "wrong answer 1 -2 is not 3");
  EXPECT_EQ(with_checker("exit 2")["verdict"], "WA");
}

TEST_F(Checker, ReadsTheOutputAndLeavesFeedbackByKattissProtocol) {
  const std::string script = R"(cmp -s - "$2" && exit 42; echo "no good" > "$3judgemessage.txt"; exit 43)";

  EXPECT_EQ(with_checker(script, "sum.c", "kattis")["verdict"], "AC");
  EXPECT_EQ(with_checker(script, "wrong.c", "kattis")["message"], "no good");
  EXPECT_EQ(with_checker("exit 0", "sum.c", "kattis")["verdict"], "JE");
}

TEST_F(Checker, IsBlamedForItsOwnFailures) {
  for (const std::string ending : {"kill -SEGV $$", "exit 3", "exit 77", "exit 42"}) {
    const auto test = with_checker("echo 'last words' >&2; " + ending);
    EXPECT_EQ(test["verdict"], "JE") << ending;
    EXPECT_EQ(test["stderr"], "last words\n") << ending;
  }
  EXPECT_EQ(judge("submit p sum.c").status, 2);

  write("raises.py", "print(1 // 0)\n");
  write("broken.c", "int main( {");
  for (const std::string checker : {"raises.py", "broken.c"}) {
    EXPECT_EQ(report("submit p sum.c --checker " + checker)["results"][0]["verdict"], "JE") << checker;
  }
}

TEST_F(Checker, ThatHangsIsGivenUpOnAfterTwoCases) {
  write("p/testcases/b.yaml",
        "cases:\n  - {input: 1 1, output: 2}\n  - {input: 1 2, output: 3}\n  - {input: 1 3, output: 4}\n");
  write_script("hang.sh", "#!/bin/sh\nsleep 50\n");

  EXPECT_EQ(case_verdicts(report("submit p sum.c --checker hang.sh -j 4")["results"][0]), "JE JE SKIP SKIP");
}

TEST_F(Checker, GivesPartOfASubtasksPointsButNoPassWhereThereAreNone) {
  const std::string half = "echo 'partially correct (50) not the best' >&2; exit 50";
  EXPECT_EQ(with_checker(half)["verdict"], "WA");

  write("p/testcases/a.yaml", "points: 40\ncases:\n  - {input: 1 -2, output: -1}\n");
  with_checker(half);
  EXPECT_EQ(report("submit p sum.c")["results"][0]["score"], 20);
}

TEST_F(Checker, CanRefuteButNotConfirmAnOutputThatHasNoAnswer) {
  write("p/testcases/a.yaml", "cases:\n  - input: 1 -2\n");
  const std::string script = R"(read a b < "$1"; read c < "$2"; test $((a + b)) = "$c")";

  EXPECT_EQ(with_checker(script)["verdict"], "SKIP");
  EXPECT_EQ(with_checker(script, "wrong.c")["verdict"], "WA");
}

TEST_F(Checker, SaysThatItFailedWhereTheOutputStoodInForTheAnswer) {
  write("p/testcases/a.yaml", "cases:\n  - input: 1 -2\n");
  const auto test = with_checker("kill -SEGV $$");

  EXPECT_EQ(test["verdict"], "SKIP");
  EXPECT_NE(test["message"].get<std::string>().find("SIGSEGV"), std::string::npos) << test;
}

TEST_F(Checker, ThatAShellCannotParseIsBlamed) {
  EXPECT_EQ(with_checker("if true; then")["verdict"], "JE");
  write_script("bash.sh", "#!/bin/bash\nfi\n");
  EXPECT_EQ(report("submit p sum.c --checker bash.sh")["results"][0]["verdict"], "JE");
}

TEST_F(Checker, IsNotTakenToGiveAScoreByQuotingTheSolution) {
  EXPECT_EQ(with_checker("printf 'wrong answer found\\npartially correct (100)' >&2; exit 1")["verdict"],
            "WA");
}

TEST_F(Checker, ThatHoldsBackPointsFailsSubmitAndMakesVerifyWarn) {
  write("p/testcases/a.yaml", "points: 40\ncases:\n  - {input: 1 -2, output: -1}\n");
  write("p/solutions/sum.c", c_sum());
  with_checker("echo 'points 0.5' >&2; exit 7");

  EXPECT_EQ(judge("submit p sum.c").status, 1);
  EXPECT_TRUE(judge("verify p").says("sum.c is accepted with only 20 of 40 points"));

  write("p/testcases/b.yaml", "points: 60\ncases:\n  - {input: 1 2, output: 3}\n");
  with_checker("echo 'points 1' >&2; exit 7");
  EXPECT_EQ(judge("submit p sum.c --case a").status, 0);
}

TEST_F(Checker, OfKattisTakesItsFlags) {
  write("p/testcases/a.yaml", "cases:\n  - {input: 1 -2, output: -1.01}\n");

  EXPECT_EQ(judge("submit p sum.c --checker kattis").status, 1);
  EXPECT_EQ(judge("submit p sum.c --checker 'kattis float_tolerance 0.1'").status, 0);
  EXPECT_TRUE(judge("submit p sum.c --checker 'kattis loose'").says("has no flag \"loose\""));
}

TEST_F(Checker, ThatIsBuiltInReadsALooseAnswerWithAByteOrderMark) {
  add_case("1", "1 2\n",
           "\xEF\xBB\xBF"
           "3\r\n");
  EXPECT_EQ(judge("submit sum.c --checker ncmp").status, 0);
}

TEST_F(Checker, IsNotSetAsideInSilence) {
  with_checker("exit 1");
  EXPECT_TRUE(judge("submit p sum.c --ignore-case").says("the problem's checker is not used"));
}

TEST_F(Checker, ThatIsBuiltInJudgesTheRecordOfAnInteractor) {
  write_script("p/talk.sh", "#!/bin/sh\ncat \"$1\"; read -r reply; echo \"$reply\" > \"$2\"\n");
  write("p/problem.yaml", "interactor: talk.sh\nchecker: wcmp\n");

  EXPECT_EQ(report("submit p sum.c")["results"][0]["verdict"], "AC");
  EXPECT_EQ(report("submit p wrong.c")["results"][0]["verdict"], "WA");
  write("p/testcases/a.yaml", "cases:\n  - input: 1 -2\n");
  EXPECT_EQ(report("submit p sum.c")["results"][0]["verdict"], "SKIP");
}

}  // namespace
}  // namespace judge::test
