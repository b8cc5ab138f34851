#include <gmock/gmock.h>

#include "tests/workspace.hpp"

namespace judge::test {
namespace {

using ::testing::HasSubstr;

class Packages : public ::testing::Test, protected Workspace {
 protected:
  Packages() {
    write("double.sh", "#!/bin/sh\nread n; echo $((n * 2))\n");
    write("small.sh", "#!/bin/sh\nread n; echo $((n * 2 % 100))\n");
  }

  void kattis_case(const std::string& name, int number) const {
    write("p/data/" + name + ".in", std::to_string(number) + "\n");
    write("p/data/" + name + ".ans", std::to_string(2 * number) + "\n");
  }
  void three_kattis_groups() const {
    kattis_case("sample/1", 1);
    kattis_case("secret/a/1", 2);
    kattis_case("secret/b/1", 70);
    write("p/.timelimit", "5\n");
  }
  nlohmann::json result(const std::string& operands) const {
    const nlohmann::json all = report("submit " + operands);
    EXPECT_TRUE(all["error"].is_null()) << all;
    return all.at("results").at(0);
  }
  std::string standing(const std::string& operands) const {
    const nlohmann::json one = result(operands);
    return one["verdict"].get<std::string>() + " " + std::to_string(one["score"].get<int>());
  }
};

TEST_F(Packages, AreJudgedAsFoldersAndAsZipsWithoutBeingWrittenTo) {
  three_kattis_groups();
  fs::remove(path() / "p/.timelimit");
  write("p/submissions/accepted/a.sh", read("double.sh"));
  const std::string before = shell("python3 -m zipfile -c p.zip p; find p").out;

  EXPECT_EQ(case_verdicts(result("p small.sh")), "AC AC WA");
  EXPECT_EQ(case_verdicts(result("p.zip small.sh")), "AC AC WA");
  EXPECT_EQ(result("p.zip a.sh")["solution"], "accepted/a.sh");
  EXPECT_EQ(shell("find p").out, before);
}

TEST_F(Packages, AreFoundDeepInARepositoryAndAsZipsAmongOtherFiles) {
  three_kattis_groups();
  write("p/problem.yaml", "name: Twice\n");
  write("zips/contest.yaml", "name: Practice\n");
  shell(
      "mkdir -p repo/2024/day1; cp -r p repo/2024/day1/a; cp -r p repo/2024/day1/b\n"
      "for name in a b; do python3 -m zipfile -c zips/$name.zip p; done\n"
      "python3 -m zipfile -c zips/samples.zip p/data/sample");

  EXPECT_EQ(report("list repo")["problems"].size(), 2U);
  EXPECT_EQ(report("list zips")["problems"].size(), 2U);
}

TEST_F(Packages, AreVerifiedWithAllThatIsSkippedNamedOnce) {
  three_kattis_groups();
  write("p/submissions/accepted/a.sh", read("double.sh"));
  write("p/submissions/accepted/b.cob", "");
  write("p/submissions/accepted/c.pl", "main :- true.\n");
  write("p/input_validators/format.ctd", "");

  const Finished run = judge("verify p");

  EXPECT_EQ(run.status, 0) << run;
  EXPECT_THAT(run.out, HasSubstr("accepted/b.cob, accepted/c.pl are skipped: the language is not built in"));
  EXPECT_THAT(run.out, HasSubstr("OK p: 1 of 1 solution as expected, 2 skipped, 2 warnings"));
  EXPECT_THAT(report("verify p")["findings"][0]["message"].get<std::string>(), HasSubstr("Checktestdata"));
}

TEST_F(Packages, MayHaveBeenJudgedOnEitherPython) {
  if (shell("command -v pypy3").status != 0) GTEST_SKIP() << "PyPy is not installed";
  three_kattis_groups();
  const std::string only_on_pypy =
      "import sys\nprint(2 * int(input()) + (sys.implementation.name != 'pypy'))\n";
  write("p/submissions/accepted/a.py", only_on_pypy);
  write("p/submissions/wrong_answer/b.py", only_on_pypy);
  write("p/submissions/wrong_answer/c.py", "print(2 * int(input()))\n");

  const Finished run = judge("verify p");

  EXPECT_THAT(run.out, HasSubstr("b.py is as expected only on CPython; on PyPy: expected WA, got AC"));
  EXPECT_THAT(run.out, HasSubstr("! wrong_answer/c.py: expected WA, got AC"));
  EXPECT_THAT(run.out, HasSubstr("FAILED p: 2 of 3 solutions as expected, 1 warning"));
}

TEST_F(Packages, ThatWouldUnpackElsewhereAreRefused) {
  shell(R"sh(python3 -c "import zipfile; zipfile.ZipFile('p.zip', 'w').writestr('../out', '')")sh");
  const Finished finished = judge("submit p.zip double.sh");
  EXPECT_EQ(finished.status, 2);
  EXPECT_TRUE(finished.says("'../out' climbs out")) << finished;
}

TEST_F(Packages, AreScoredByTheirOwnGraderAndValidator) {
  three_kattis_groups();
  write("p/problem.yaml", "type: scoring\nvalidation: custom score\nvalidator_flags: 10\n");
  write("p/data/testdata.yaml", "on_reject: continue\ngrader_flags: ignore_sample\n");
  write("p/data/secret/testdata.yaml", "grading: custom\ngrader_flags: 3\n");
  write("p/data/secret/a/testdata.yaml", "grading: default\n");
  write("p/data/secret/b/testdata.yaml", "grading: default\n");
  write("p/graders/grader.py",
        "import sys\nprint('AC', int(sys.argv[1]) * sum(float(line.split()[1]) for line in sys.stdin))\n");
  write_script("p/output_validators/v/build", "#!/bin/sh\ncp check.txt run; chmod +x run\n");
  write("p/output_validators/v/check.txt",
        "#!/bin/sh\ncmp -s - \"$2\" && echo $4 >\"$3score.txt\" && exit 42\n"
        "echo not twice >\"$3judgemessage.txt\"; exit 43\n");

  EXPECT_EQ(standing("p double.sh"), "AC 60");
  EXPECT_EQ(standing("p small.sh"), "AC 30");
  EXPECT_EQ(result("p small.sh")["cases"][2]["message"], "not twice");
}

TEST_F(Packages, OfTheCurrentFormatHaveSubtasks) {
  three_kattis_groups();
  write("p/problem.yaml", "problem_format_version: 2025-09\ntype: scoring\n");
  write("p/data/secret/a/test_group.yaml", "max_score: 40\n");
  write("p/data/secret/b/test_group.yaml", "max_score: 60\nrequire_pass: secret/a\n");
  write("large.sh", "#!/bin/sh\necho 140\n");

  EXPECT_EQ(standing("p double.sh"), "AC 100");
  EXPECT_EQ(standing("p small.sh"), "WA 40");
  EXPECT_EQ(standing("p large.sh"), "WA 0");
}

TEST_F(Packages, ThatAreMultiPassAreNamedAsUnsupported) {
  three_kattis_groups();
  write("p/problem.yaml", "problem_format_version: 2025-09\ntype: multi-pass\n");
  const Finished finished = judge("submit p double.sh");
  EXPECT_EQ(finished.status, 2);
  EXPECT_TRUE(finished.says("it is multi-pass")) << finished;
}

TEST_F(Packages, FromPolygonGenerateTheirTestsAndAnswers) {
  write("p/problem.xml", R"(<problem><judging><testset name="tests">
    <time-limit>5000</time-limit><memory-limit>268435456</memory-limit>
    <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
    <tests><test points="10"/><test cmd="gen 7" points="20"/><test cmd="many" from-file="3" points="70"/></tests>
    </testset></judging><files><executables>
    <executable><source path="files/gen.py"/></executable><executable><source path="files/many.py"/></executable>
    </executables></files><assets><checker><source path="files/check.py"/></checker>
    <solutions><solution tag="main"><source path="solutions/main.sh"/></solution></solutions></assets></problem>)");
  write("p/tests/01", "1\r\n");
  write("p/files/gen.py", "import sys\nprint(sys.argv[1])\n");
  write("p/files/many.py", "open('3', 'w').write('70\\n')\n");
  write("p/files/check.py",
        "import sys\noutput, answer = (int(open(name).read()) for name in sys.argv[2:4])\n"
        "sys.exit(0 if output == answer else f'wrong answer {output} is not {answer}')\n");
  write("p/solutions/main.sh", read("double.sh"));

  EXPECT_EQ(standing("p double.sh"), "AC 100");
  EXPECT_EQ(standing("p small.sh"), "WA 30");
  EXPECT_THAT(result("p small.sh")["cases"][2]["message"].get<std::string>(), HasSubstr("40 is not 140"));
}

TEST_F(Packages, KeepTheirValidatorsFlagsForOtherTestsAndOptions) {
  three_kattis_groups();
  write("p/problem.yaml", "validator_flags: float_tolerance 0.1\n");
  write("p/data/sample/1.ans", "2.01\n");
  add_case("1", "5\n", "10.01\n");

  EXPECT_EQ(result("p double.sh --tests tests")["verdict"], "AC");
  EXPECT_EQ(result("p double.sh --ignore-case")["verdict"], "AC");
  EXPECT_EQ(result("p double.sh --tolerance 1e-9")["verdict"], "WA");
}

TEST_F(Packages, WithNoProblemFileDoNotClaimLooseTestsFurtherDown) {
  three_kattis_groups();
  write("p/other/a.sh", read("small.sh"));
  write("p/other/1.in", "3\n");
  write("p/other/1.ans", "6\n");

  EXPECT_EQ(case_verdicts(result("p/other/a.sh")), "AC");
}

TEST_F(Packages, FromPolygonMayExpectASolutionToBreakTheChecker) {
  write("p/problem.xml", R"(<problem><judging><testset name="tests">
    <time-limit>5000</time-limit><memory-limit>268435456</memory-limit>
    <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
    <tests><test/></tests></testset></judging><assets><checker><source path="check.sh"/></checker><solutions>
    <solution tag="main"><source path="main.sh"/></solution>
    <solution tag="failed"><source path="small.sh"/></solution></solutions></assets></problem>)");
  write("p/tests/01", "70\n");
  write("p/tests/01.a", "140\n");
  write_script("p/check.sh", "#!/bin/sh\ngrep -qx 40 \"$2\" && exit 3\ncmp -s \"$2\" \"$3\"\n");
  write("p/main.sh", read("double.sh"));
  write("p/small.sh", read("small.sh"));

  const Finished run = judge("verify p");
  EXPECT_EQ(run.status, 0) << run;
}

TEST_F(Packages, PutTheirDataFilesWhereProgramsRun) {
  three_kattis_groups();
  write("p/problem.yaml", "problem_format_version: 2025-09\n");
  write("p/include/default/factor.txt", "2");
  write("p/data/secret/a/1.files/factor.txt", "3");
  write("p/data/secret/a/1.ans", "6\n");
  write("p/submissions/accepted/a.py", "print(int(input()) * int(open('factor.txt').read()))\n");
  write("p/output_validator/accept.txt", "42");
  write("p/output_validator/v.py",
        "import sys\ncode = int(open(sys.path[0] + '/accept.txt').read())\n"
        "exit(code + (sys.stdin.read() != open(sys.argv[2]).read()))\n");
  write("p/input_validators/v/most.txt", "70");
  write("p/input_validators/v/v.py", "exit(42 + (int(input()) > int(open('most.txt').read())))\n");

  const Finished run = judge("verify p --strict --time-limit 20s");
  EXPECT_EQ(run.status, 0) << run;
}

TEST_F(Packages, FromLibraryCheckerAreHeldToTheirDigests) {
  write("common/random.h", "");
  write("p/info.toml",
        "timelimit = 20.0\nchecker = 'check.sh'\nverifier = 'verify.sh'\n[[tests]]\nname = "
        "'next.cpp'\nnumber = 2\n"
        "[params]\nFIRST = 1\n");
  write("p/gen/next.cpp",
        "#include <stdio.h>\n#include \"../params.h\"\nint main(int, char** words) { printf(\"%lld\\n\", "
        "FIRST + words[1][0] - '0'); }");
  write("p/sol/correct.cpp", "#include <stdio.h>\nint main() { printf(\"%d\\n\", 2 * (getchar() - '0')); }");
  write("p/check.sh", "#!/bin/sh\ncmp -s \"$2\" \"$3\"\n");
  write("p/verify.sh", "#!/bin/sh\n");
  const auto pin = [&](const std::string& last_answer) {
    shell(R"sh(pin() { printf '"next_0%s": "%.64s"' $1 "$(echo $2 | sha256sum)"; }
               echo "{$(pin 0.in 1), $(pin 0.out 2), $(pin 1.in 2), $(pin 1.out )sh" +
          last_answer + ")}\" >p/hash.json");
  };

  pin("4");
  EXPECT_EQ(judge("verify p --strict").status, 0) << judge("verify p");
  pin("5");
  for (const char* command : {"verify p", "submit p double.sh"})
    EXPECT_TRUE(judge(command).says("next_01: the answer is not the one that hash.json pins")) << command;
  EXPECT_EQ(judge("verify p").status, 1);
}

}  // namespace
}  // namespace judge::test
