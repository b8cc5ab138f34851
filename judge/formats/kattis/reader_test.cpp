#include "formats/kattis/reader.hpp"

#include <gmock/gmock.h>

#include "formats/kattis/glob.hpp"
#include "formats/open.hpp"
#include "process/which.hpp"
#include "tests/support/scratch.hpp"

namespace judge::formats {
namespace {

using namespace std::chrono_literals;
using ::testing::HasSubstr;

class KattisPackage : public ::testing::Test {
 protected:
  using Names = std::vector<std::string>;

  KattisPackage() { write("submissions/accepted/a.py", "print(1)\n"); }

  void write(const std::string& name, std::string_view text) const { scratch_.write("sum/" + name, text); }
  fs::path at(const std::string& name) const { return fs::canonical(scratch_.path()) / "sum" / name; }
  void current(const std::string& keys = "") const {
    write("problem.yaml", "problem_format_version: 2025-09\n" + keys);
  }
  void cases(const Names& names) const {
    for (const std::string& name : names) {
      write("data/" + name + ".in", name);
      write("data/" + name + ".ans", "1\n");
    }
  }
  Problem read() const { return read_kattis_package(scratch_ / "sum/"); }

  template <typename Items>
  static Names names_of(const Items& items) {
    Names names;
    for (const auto& item : items) names.push_back(item.name);
    return names;
  }
  std::string warnings() const {
    std::string all;
    for (const Warning& warning : read().warnings)
      all += to_string(warning.where) + ": " + warning.message + "\n";
    return all;
  }

  test::Scratch scratch_;
};

TEST_F(KattisPackage, HasTheDefaultsOfTheLegacyFormat) {
  cases({"secret/2", "secret/10", "sample/1", "secret/big/1"});
  write("data/secret/.gitkeep", "");
  write("problem_statement/problem.tex", "\\problemname{A {\\em Sum}}\n");

  const Problem problem = read();

  EXPECT_EQ(problem.name, "sum");
  EXPECT_EQ(problem.title, "A {\\em Sum}");
  EXPECT_EQ(names_of(problem.cases), (Names{"sample/1", "secret/10", "secret/2", "secret/big/1"}));
  EXPECT_EQ(names_of(problem.groups), (Names{"sample", "secret", "secret/big"}));
  EXPECT_EQ(builtin_name(problem.checking), "kattis");
  EXPECT_EQ(problem.derived_time_limit.value().multiplier, 5);
  EXPECT_EQ(problem.reference.value().name, "accepted/a.py");
  EXPECT_EQ(warnings(), "");
}

TEST_F(KattisPackage, TakesTheFirstTimeLimitThatIsStated) {
  write(".timelimit", "1.5\n");
  EXPECT_EQ(read().time_limit, 1500ms);
  EXPECT_FALSE(read().derived_time_limit);

  write("domjudge-problem.ini", "name = 'Sum'\rTimeLimit='3'\r");
  EXPECT_EQ(read().time_limit, 3s);
  EXPECT_EQ(read().title, "Sum");

  write("problem.yaml", "limits: {time_limit: 4, memory: 64}\n");
  EXPECT_EQ(read().time_limit, 4s);
  EXPECT_EQ(read().memory_limit, ByteSize::mebibytes(64));
  EXPECT_THAT(warnings(), HasSubstr("the time limit of 1.5 s is overruled by one of 4 s"));
}

TEST_F(KattisPackage, PointsAtALimitThatIsNotANumber) {
  write("problem.yaml", "limits:\n  memory: lots\n");
  EXPECT_EQ(test::error_of([&] { read(); }).where.line, 2);
}

TEST_F(KattisPackage, NamesAllThatItSkips) {
  cases({"secret/1", "spare/1"});
  write("problem.yaml", "valdiation: custom\n");
  write("data/secret/2.ans", "");
  write("data/secret/3.in", "version https://git-lfs.github.com/spec/v1\n" + std::string(87, '0'));
  write("data/secret/3.ans", "");
  fs::create_symlink("gone.in", at("data/secret/4.in"));
  fs::create_directory_symlink("..", at("data/secret/loop"));
  write("input_validators/format.ctd", "");
  write("output_validators/check.py", "");
  write("submissions/slow/b.py", "");
  write("submissions/accepted/a", "\177ELF");

  EXPECT_EQ(names_of(read().cases), Names{"secret/1"});
  EXPECT_EQ(names_of(read().solutions), Names{"accepted/a.py"});
  for (const char* expected : {"did you mean 'validation'?", "file: secret/2, secret/3, secret/4",
                               "judged: spare", "loop: this link leads back", "format.ctd: Checktestdata",
                               "check.py: not used", "expect: slow/b.py", "no source: a"}) {
    EXPECT_THAT(warnings(), HasSubstr(expected));
  }
}

TEST_F(KattisPackage, TakesWordsInAnyCaseAndNamesThoseThatItDoesNotKnow) {
  cases({"secret/1"});
  write("problem.yaml", "type: Scoring\ngrading: {objective: MIN}\n");
  write("data/testdata.yaml", "on_reject: Continue\ngrader_flags: Min ignore_samples\ngrading: costum\n");

  const Problem problem = read();

  EXPECT_TRUE(problem.scoring.scored);
  EXPECT_TRUE(problem.scoring.lower_is_better);
  EXPECT_FALSE(problem.groups.at(0).grader.stop_at_failure);
  EXPECT_EQ(problem.groups[0].grader.flags, Names{"min"});
  EXPECT_THAT(warnings(), HasSubstr("'ignore_samples' is ignored; did you mean 'ignore_sample'?"));
  EXPECT_THAT(warnings(), HasSubstr("'costum' is ignored"));
  write("data/testdata.yaml", "range: 0 40,5\n");
  EXPECT_THAT(warnings(), HasSubstr("this is ignored: a range is two numbers"));
}

TEST_F(KattisPackage, TellsPrologFromPerl) {
  write("submissions/accepted/b.pl", "main :-\n  write(1).\n");
  write("submissions/accepted/c.pl", "print 1 ? 1 :-1;\n");
  EXPECT_EQ(read().solutions.at(1).source.language, "prolog");
  EXPECT_EQ(read().solutions.at(2).source.language, "");
}

TEST_F(KattisPackage, SaysWhyItCannotBeJudged) {
  current("type: pass-fail multi-pass\n");
  EXPECT_EQ(read().unsupported, "it is multi-pass");
  write("problem.yaml", "validation: custom\n");
  EXPECT_EQ(read().unsupported, "its output validator is missing");
}

TEST_F(KattisPackage, IsKnownBeforeItsTestsAreGenerated) {
  current();
  EXPECT_EQ(layout_of(at("")), Layout::kattis);
  fs::rename(at("submissions"), at("input_validators"));
  EXPECT_EQ(layout_of(at("")), Layout::kattis);

  cases({"sample/1"});
  write("generators/generators.yaml", "");
  EXPECT_THAT(warnings(), HasSubstr("there are no secret tests"));
}

TEST_F(KattisPackage, InheritsLegacyGroupSettings) {
  cases({"sample/1", "secret/g1/1"});
  write("problem.yaml", "type: scoring\nvalidator_flags: float_tolerance 1e-6\ngrading: {objective: min}\n");
  write("data/testdata.yaml", "on_reject: continue\nrange: 5 +inf\noutput_validator_flags: case_sensitive\n");
  write("data/secret/g1/testdata.yaml",
        "grading: custom\naccept_score: 30\ninput_validator_flags: n=5 m=2\n");
  write("graders/grader.py", "");

  const Problem problem = read();

  EXPECT_EQ(problem.scoring.scheme, ScoringScheme::graders);
  EXPECT_EQ(names_of(problem.groups), (Names{"", "sample", "secret", "secret/g1"}));
  const Group& group = problem.groups[3];
  EXPECT_EQ(group.parent, 2U);
  EXPECT_FALSE(group.grader.stop_at_failure);
  EXPECT_EQ(group.grader.accept_score, 30);
  EXPECT_EQ(group.grader.best_score, 5);
  EXPECT_EQ(problem.scoring.grader.value().source.path, at("graders/grader.py"));
  EXPECT_EQ(problem.cases[1].checker_arguments, (Names{"float_tolerance", "1e-6", "case_sensitive"}));
  EXPECT_EQ(problem.cases[1].validator_arguments, (Names{"n=5", "m=2"}));
}

TEST_F(KattisPackage, SeesThatLinkedInputsAreOneFile) {
  cases({"sample/1"});
  write("data/secret/1.ans", "");
  fs::create_symlink("../sample/1.in", at("data/secret/1.in"));
  EXPECT_EQ(std::get<Blob>(read().cases[1].input).path(), at("data/sample/1.in"));
}

TEST_F(KattisPackage, MakesSubtasksOfCurrentGroups) {
  current("type: [scoring]\nconstants: {most: 70, n: {value: 5}}\n");
  cases({"sample/1", "secret/a/1", "secret/b/deep/1", "secret/b/bad name"});
  write("data/secret/test_group.yaml", "require_pass: sample\nargs: [x]\n");
  write("data/secret/a/test_group.yaml", "max_score: 30\ninput_validator_args: {v: ['{{n}}']}\n");
  write("data/secret/b/test_group.yaml",
        "max_score: {{most}}\nscore_aggregation: sum\nrequire_pass: secret/a\n");
  write("data/secret/b/deep/1.yaml", "args: [y, z]\n");
  write("data/secret/b/deep/1.files/extra.in", "");

  const Problem problem = read();

  ASSERT_EQ(names_of(problem.groups), (Names{"sample", "secret/a", "secret/b"}));
  EXPECT_FALSE(problem.groups[0].points);
  EXPECT_EQ(problem.groups[1].aggregation, Aggregation::pass_fail);
  EXPECT_EQ(problem.groups[2].points, 70);
  EXPECT_EQ(problem.groups[2].depends_on, (Names{"sample", "secret/a"}));
  ASSERT_EQ(problem.cases.size(), 3U);
  EXPECT_EQ(arguments_for_validator({.source = {.path = "v.py"}}, problem.cases[1]), (Names{"5", "x"}));
  EXPECT_EQ(problem.cases[2].solution_arguments, (Names{"y", "z"}));
  EXPECT_EQ(problem.cases[2].extra_files, at("data/secret/b/deep/1.files"));
}

TEST_F(KattisPackage, FindsTheOutputValidatorWhereverItsVersionPutsIt) {
  current("type: interactive\n");
  write("data/secret/1.in", "");
  write("output_validator/inner/main.cpp", "");
  EXPECT_EQ(read().interactor.value().source.path, at("output_validator/inner"));
  EXPECT_EQ(read().cases.size(), 1U);

  current();
  write("output_validator/build", "");
  EXPECT_EQ(std::get<CheckerPrograms>(read().checking).tools.at(0).source.path, at("output_validator"));
  EXPECT_EQ(std::get<CheckerPrograms>(read().checking).tools.at(0).protocol, Protocol::kattis);
}

TEST_F(KattisPackage, ExpectsWhatFoldersAndTagsSay) {
  write("submissions/mixed/b.cpp", "// @EXPECTED_RESULTS@: CORRECT, TIMELIMIT\n");
  write("submissions/run_time_error/c/main.py", "");

  const std::vector<Solution> solutions = read().solutions;

  ASSERT_EQ(names_of(solutions), (Names{"accepted/a.py", "mixed/b.cpp", "run_time_error/c"}));
  EXPECT_TRUE(solutions[0].sets_time_limit);
  EXPECT_EQ(solutions[1].expected.allowed, (std::vector{Verdict::accepted, Verdict::time_limit}));
  EXPECT_FALSE(solutions[1].sets_time_limit);
  EXPECT_EQ(solutions[2].expected.label, "RE");
}

TEST_F(KattisPackage, RunsPythonAsItsJuryDid) {
  write("submissions/accepted/old.py", "if 1:\n  print 'a'\n");
  write("submissions/accepted/spaced.py", "print (1)\n");
  write("input_validators/v.py", "n = int(raw_input())\n");
  const std::string modern = process::which("pypy3") ? "pypy" : "";

  const Problem problem = read();

  EXPECT_EQ(problem.solutions.at(0).source.language, modern);
  EXPECT_EQ(problem.solutions.at(1).source.language, "python2");
  EXPECT_EQ(problem.solutions.at(2).source.language, modern);
  EXPECT_EQ(problem.validators.at(0).source.language, "python2");
}

TEST_F(KattisPackage, WarnsIfItHasOnlySamples) {
  cases({"sample/1"});
  EXPECT_THAT(warnings(), HasSubstr("there are no secret tests"));
}

TEST_F(KattisPackage, TakesEveryPyFileOfTheCurrentFormatForPython3) {
  current();
  write("submissions/accepted/a.py", "xrange, y = 1, 2\nprint(xrange)\n");
  EXPECT_NE(read().solutions.at(0).source.language, "python2");
}

TEST_F(KattisPackage, KnowsPython2ByItsCodeAndNotByItsCommentsOrStrings) {
  const auto is_old = [&](std::string_view source) {
    write("submissions/accepted/a.py", source);
    return read().solutions.at(0).source.language == "python2";
  };
  for (const char* source :
       {"read = raw_input\n", "print(1)\nif 1: print -1\n", "print'a'", "print >>f, 1\n"}) {
    EXPECT_TRUE(is_old(source)) << source;
  }
  for (const char* source :
       {"# xrange(5)\n", "\"\"\"Don't\nprint it\"\"\"\n", "x = 'a\\' print b'", "say = print\n",
        "xrange = range\nxrange(1)\n", "my_print = 1\nprint (1)\n", "x = 'open"}) {
    EXPECT_FALSE(is_old(source)) << source;
  }
}

TEST_F(KattisPackage, AppliesEveryMatchingPartOfSubmissionsYaml) {
  current();
  cases({"secret/1-easy", "secret/2-hard"});
  write("submissions/time_limit_exceeded/b.py", "");
  write("submissions/wrong_answer/c.py", "");
  write("submissions/submissions.yaml", R"(
time_limit_exceeded:
  permitted: [AC, WA, TLE]
"*/{b,x}.py":
  entrypoint: b.py
  secret/*-easy: {permitted: [AC]}
accepted: {use_for_time_limit: false}
)");

  const std::vector<Solution> solutions = read().solutions;

  const std::vector<CaseRule>& rules = solutions.at(1).expected.rules;
  ASSERT_EQ(rules.size(), 2U);
  EXPECT_THAT(rules[0].permitted, ::testing::Contains(Verdict::wrong_answer));
  EXPECT_EQ(rules[0].required, std::vector{Verdict::time_limit});
  EXPECT_EQ(rules[1].within, Names{"secret/1-easy"});
  EXPECT_EQ(solutions[1].source.entry_point, "b.py");
  EXPECT_FALSE(solutions[0].sets_time_limit);
  EXPECT_FALSE(solutions[1].sets_time_limit);
  EXPECT_TRUE(solutions.at(2).sets_time_limit);
}

TEST(KattisGlob, MatchesWithinNamesAndCoversFolders) {
  EXPECT_TRUE(kattis::glob_covers("secret", "secret/a/1"));
  EXPECT_TRUE(kattis::glob_covers("*/{a,b{1,2}}.{py,c}", "accepted/b2.c"));
  EXPECT_FALSE(kattis::glob_covers("sec", "secret/1"));
  EXPECT_FALSE(kattis::glob_covers("*.py", "accepted/a.py"));
}

TEST_F(KattisPackage, MayGiveItsLimitsUnitsAndSpaceOutItsGlobs) {
  write("problem.yaml", "limits: {memory: 256MB, time_limit: 1500ms}\n");

  EXPECT_EQ(read().memory_limit, ByteSize::mebibytes(256));
  EXPECT_EQ(read().time_limit, 1500ms);
  EXPECT_TRUE(kattis::glob_covers("secret/{a, b}", "secret/b/1"));
}

TEST_F(KattisPackage, IsBuiltAsProblemtoolsBuilds) {
  cases({"secret/1"});
  current("constants: {n: 7}\n");
  write("input_validators/v.cpp", "");

  const Problem problem = read();

  const program::Source& jurys = problem.solutions.at(0).source;
  EXPECT_EQ(jurys.flags.at("cpp"), (Names{"-std=gnu++2b", "-UONLINE_JUDGE"}));
  EXPECT_EQ(problem.validators.at(0).source.flags, jurys.flags);
  EXPECT_EQ(problem.solution_defaults.flags.at("cpp"), Names{"-std=gnu++2b"});
  EXPECT_FALSE(jurys.constants_only_in_overlay);
  EXPECT_TRUE(problem.solution_defaults.constants_only_in_overlay);
  write("domjudge-problem.ini", "");
  EXPECT_EQ(read().solutions.at(0).source.flags.at("cpp"), Names{"-std=gnu++2b"});
}

TEST_F(KattisPackage, GivesValidatorsAtLeastWhatItPromises) {
  current("limits: {validation_time: 1, validation_memory: 4096}\n");
  EXPECT_EQ(read().policies.tool_time_limit, 60s);
  EXPECT_EQ(read().policies.tool_memory_limit, ByteSize::mebibytes(4096));
  current("limits: {validation_time: 200, validation_memory: 1}\n");
  EXPECT_EQ(read().policies.tool_time_limit, 200s);
  EXPECT_EQ(read().policies.tool_memory_limit, ByteSize::mebibytes(2048));
}

TEST_F(KattisPackage, NamesTheRulesThatDemandNothing) {
  cases({"secret/easy/1"});
  current();
  write("submissions/submissions.yaml",
        "accepted/b.py: {score: 1}\nwrong_answer: {required: WA}\n"
        "accepted/*: {permited: AC, secret/esay: {permitted: AC}, secret/easy: {permitted: AC}}\n");

  EXPECT_EQ(read().warnings.size(), 3U) << warnings();
  EXPECT_THAT(warnings(), HasSubstr("1:1: this matches no submission"));
  EXPECT_THAT(warnings(), HasSubstr("did you mean 'permitted'?"));
  EXPECT_THAT(warnings(), HasSubstr("3:28: this matches no case"));
}

TEST_F(KattisPackage, TakesAnUpperBoundOnTheLimitForADemandToTimeOut) {
  cases({"secret/1"});
  current();
  write("submissions/slow/b.py", "");
  write("submissions/submissions.yaml", "slow/b.py: {use_for_time_limit: upper}\n");

  EXPECT_EQ(read().solutions.at(1).expected.rules.at(0).required, std::vector{Verdict::time_limit});
}

TEST_F(KattisPackage, TestsTheOutputThatAStatementShows) {
  cases({"sample/1", "secret/1"});
  current();
  write("data/sample/1.out", "one\n");

  const Problem problem = read();

  ASSERT_EQ(problem.tool_tests.size(), 1U);
  EXPECT_EQ(problem.tool_tests[0].kind, ToolTest::Kind::right_output);
  EXPECT_EQ(problem.tool_tests[0].output.text(), "one\n");
}

}  // namespace
}  // namespace judge::formats
