// A pass must rest on what really ran.
#include <gmock/gmock.h>

#include "tests/workspace.hpp"

namespace judge::test {
namespace {

using testing::HasSubstr;

class Evidence : public testing::Test, public Workspace {
 protected:
  Evidence() {
    use_private_cache();
    write("problem.yaml", "input_format: 'n: 1..9'\n");
    write("testcases/a.yaml", "cases: [{input: 1, output: 2}, {input: 9, output: 18}]\n");
    add_solution("twice.sh", "echo $((n * 2))");
  }

  void add_solution(const std::string& name, const std::string& body) const {
    write_script("solutions/" + name, "#!/bin/sh\nread -r n\n" + body + "\n");
  }
  /// It misbehaves under `unlucky`, by the umask that it inherits, which no key of the cache covers.
  void add_flaky_solution(const std::string& slip) const {
    add_solution("twice.sh", "case $(umask) in *77) " + slip + ";; esac\necho $((n * 2))");
  }
  Finished lucky(const std::string& line) const { return shell("umask 022; judge " + line); }
  Finished unlucky(const std::string& line) const { return shell("umask 077; judge " + line); }
};

TEST_F(Evidence, ASolutionThatWasSeenToFailIsNotPassedFromTheCache) {
  add_flaky_solution("n=0");
  EXPECT_EQ(unlucky("verify .").status, 1);
  EXPECT_THAT(lucky("verify .").out, HasSubstr("twice.sh is flaky: it gets AC now, and got WA here before"));

  EXPECT_EQ(unlucky("verify .").status, 1);
}

TEST_F(Evidence, NorOneThatFailedUnderSubmit) {
  add_flaky_solution("n=0");
  EXPECT_EQ(lucky("verify .").status, 0);
  EXPECT_THAT(lucky("verify .").out, HasSubstr("reused 2 of 2 results"));
  EXPECT_EQ(unlucky("submit . twice.sh").status, 1);

  EXPECT_EQ(unlucky("verify .").status, 1);
}

TEST_F(Evidence, ARunThatWasKilledFromOutsideIsNotReused) {
  write("problem.yaml", "solutions: {twice.sh: RE}\n");
  add_flaky_solution("kill -KILL $$");
  EXPECT_EQ(unlucky("verify .").status, 0);

  EXPECT_EQ(lucky("verify .").status, 1);
}

TEST_F(Evidence, AReferenceThatIsOnlyHeldAgainstItselfIsNamed) {
  write("problem.yaml", "reference: twice.sh\n");
  write("testcases/a.yaml", "cases: [{input: 1}]\n");

  const Finished run = judge("verify . --update");
  EXPECT_TRUE(run.says("nothing confirms the answers")) << run;
  EXPECT_TRUE(run.says("the inputs were not validated"));
  EXPECT_TRUE(judge("submit . twice.sh").says("twice.sh is the reference, so 1 of the 1 answer"));
  EXPECT_EQ(judge("verify .").status, 0);
  EXPECT_EQ(judge("verify . --strict").status, 1);
}

TEST_F(Evidence, ShardsOfVerifyDifferByAHeader) {
  write("solutions/a.c", "#include \"../body.h\"\n");
  write("body.h", "one");
  const nlohmann::json before = report("verify . --shard 9/9")["shard"]["run"];
  EXPECT_EQ(report("verify . --shard 8/9")["shard"]["run"], before);
  write("body.h", "another");

  EXPECT_NE(report("verify . --shard 9/9")["shard"]["run"], before);
}

TEST_F(Evidence, PrintedCommandsCanBePastedWhateverThePath) {
  for (const char* name : {"problem.yaml", "testcases", "solutions"}) fs::remove_all(path() / name);
  const Finished run = shell(R"sh(for folder in -dash $'lat\xe9' $'it\'s\na'; do
  mkdir -- "$folder"; echo 1 > "./$folder/1.in"; echo 2 > "./$folder/1.ans"; cp /bin/true "./$folder/a"
  bash -c "$(judge submit -- "$folder/a" | sed -n 's/^  rerun: //p')" > /dev/null; echo -n "$? "
done)sh");

  EXPECT_EQ(run.out, "1 1 1 ") << run;
}

TEST_F(Evidence, VerifyRunsTheTestsOfValidatorsAndCheckers) {
  write("testcases/b.yaml",
        "cases:\n- {input: 10, invalid: true}\n- {input: ' 5', invalid: true}\n"
        "- {input: 2, output: 4, right_outputs: [' 4'], wrong_outputs: [5, '']}\n");
  EXPECT_EQ(judge("verify . --strict").status, 0);
  EXPECT_EQ(case_verdicts(report("submit . twice.sh")["results"][0]), "AC AC AC");

  write("testcases/b.yaml",
        "cases:\n- {input: 5, invalid: true}\n- {input: 2, output: 4, right_outputs: 5, wrong_outputs: 4}\n");
  const Finished run = judge("verify .");
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.out, HasSubstr("b/1: this input is meant to be invalid, but nothing refuses it"));
  EXPECT_THAT(run.out, HasSubstr("b/2: an output that is meant to be right is rejected"));
  EXPECT_THAT(run.out, HasSubstr("b/2: an output that is meant to be wrong is accepted"));
}

TEST_F(Evidence, AScoreAndTheVerdictsOfGroupsCanBeExpected) {
  write("testcases/a.yaml", "points: 30\ncases: [{input: 1, output: 2}]\n");
  write("testcases/b.yaml", "points: 70\ncases: [{input: 9, output: 18}]\n");
  add_solution("two.sh", "echo 2");
  const auto unmet = [&](const std::string& expected) {
    write("problem.yaml", "solutions: {two.sh: " + expected + "}\n");
    return report("verify .")["results"][1]["unmet"];
  };

  EXPECT_EQ(unmet("30"), nullptr);
  EXPECT_EQ(unmet("{verdict: WA, score: [10, 40], groups: {a: AC, b: [WA, TLE]}}"), nullptr);
  EXPECT_EQ(unmet("{score: 70}"), "expected a score of 70, got 30");
  EXPECT_EQ(unmet("{groups: {b: TLE}}"), "expected TLE in b, got WA");
  EXPECT_EQ(unmet("{groups: {c: AC}}"), "expected AC in c, but no case is in that group");
}

class LooseEvidence : public testing::Test, public Workspace {
 protected:
  LooseEvidence() {
    add_case("1", "1\r2\r", "3\n");
    write_script("a.sh", "#!/bin/sh\rread a\rread b\recho $((a + b))\r");
  }
};

TEST_F(LooseEvidence, ACheckerThatCannotRejectIsNamed) {
  write_script("c.sh", "#!/bin/sh\ncmp -s \"$2\" \"$3\" || echo WA\n");
  EXPECT_TRUE(judge("submit a.sh --checker c.sh").says("the checker also accepts garbage on case 1"));

  write_script("c.sh", "#!/bin/sh\ncmp -s \"$2\" \"$3\"\n");
  const Finished run = judge("submit a.sh --checker c.sh");
  EXPECT_EQ(run.status, 0) << run;
  EXPECT_EQ(run.err, "");
}

TEST_F(LooseEvidence, SoIsAnInteractorThatSaysNothing) {
  write_script("i.sh", "#!/bin/sh\n");
  EXPECT_TRUE(judge("submit a.sh --interactor i.sh --json").says("the two exchanged nothing"));
}

TEST_F(LooseEvidence, VerifyTakesTheTestsThatLieHere) {
  const Finished run = judge("verify");
  EXPECT_TRUE(run.says(path().filename().string() + ": 1 case")) << run;
}

TEST_F(LooseEvidence, TestsThatAreLeftOutAreNamed) {
  EXPECT_TRUE(judge("submit a.sh --tests other --tests tests").says("only the last is used: tests"));
}

TEST_F(LooseEvidence, APointerOfGitLfsIsNoTest) {
  add_case("1", "1\n2\n", "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 2\n");
  const Finished run = judge("submit a.sh");
  EXPECT_EQ(run.status, 2);
  EXPECT_TRUE(run.says("git lfs pull")) << run;
}

TEST_F(LooseEvidence, ALibraryThatIsMissingIsNoRunTimeError) {
  write_script("a.sh", "#!/bin/sh\necho 'a: error while loading shared libraries: libk.so' >&2; exit 127\n");
  const Finished run = judge("submit a.sh");
  EXPECT_EQ(run.status, 2);
  EXPECT_TRUE(run.says("LD_LIBRARY_PATH")) << run;
}

TEST_F(LooseEvidence, AValidatorsOwnMistakeIsNotBlamedOnTheInput) {
  write("v.py", "import no_such_module\n");
  EXPECT_EQ(judge("validate tests --validator v.py").status, 2);
  write("v.py", "assert False\n");
  EXPECT_EQ(judge("validate tests --validator v.py").status, 1);
}

TEST_F(LooseEvidence, ValidateTakesAFoldersInputsOfAnyNamingScheme) {
  write("in/1.in", "1\n");
  write("in/input2.txt", "77\n");
  EXPECT_TRUE(judge("validate in --input-format 'n: 1..9'").says("1 of 2 inputs is invalid"));
}

TEST_F(LooseEvidence, APastedCaseMayHaveSpacesAfterItsDashes) {
  EXPECT_TRUE(judge("add", "2\r2\r--- \r5\r").says("2 lines of input; 1 line of answer"));
}

class KattisTests : public testing::Test, public Workspace {
 protected:
  KattisTests() {
    write("p/problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 2}\n");
    write("p/data/secret/1.in", "1\n");
    write("p/data/secret/1.ans", "2\n");
    write("p/input_validators/v.py",
          "import sys\nsys.exit(42 if sys.stdin.buffer.read() == b'1\\n' else 43)\n");
  }
};

TEST_F(KattisTests, AValidatorSeesTheStoredBytesAndTheCasesFiles) {
  write("p/data/secret/1.in", "1\r\n");
  EXPECT_EQ(judge("verify p").status, 1);

  write("p/input_validators/v.py", "import sys\nsys.exit(int(open('code').read()))\n");
  for (const auto& [code, status] : {std::pair{"42", 0}, {"43", 1}}) {
    write("p/data/secret/1.files/code", code);
    EXPECT_EQ(judge("verify p").status, status);
  }
}

TEST_F(KattisTests, InvalidInputsAndOutputsMustBeRefused) {
  write("p/data/invalid_input/1.in", "0\n");
  for (const std::string folder : {"p/data/invalid_output/", "p/data/valid_output/"}) {
    write(folder + "1.in", "1\n");
    write(folder + "1.ans", "2\n");
    write(folder + "1.out", " 2\n");
  }

  const Finished run = judge("verify p");

  EXPECT_THAT(run.out, HasSubstr("invalid_output/1: an output that is meant to be wrong is accepted"));
  EXPECT_THAT(run.out, HasSubstr("1 error"));
}

}  // namespace
}  // namespace judge::test
