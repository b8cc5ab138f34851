#include "formats/native/reader.hpp"

#include <gmock/gmock.h>

#include "base/text.hpp"
#include "tests/support/scratch.hpp"

namespace judge::formats {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

class NativeProblem : public testing::Test {
 protected:
  Problem read() const { return read_native_problem(folder.path()); }
  Problem with_cases(std::string_view yaml) const {
    folder.write("testcases/g.yaml", yaml);
    return read();
  }
  static std::string names(const Problem& problem) {
    std::vector<std::string> all;
    for (const Case& test : problem.cases) all.push_back(test.name);
    return join(all, " ");
  }

  test::Scratch folder;
};

TEST_F(NativeProblem, ReadsEveryKey) {
  for (const char* file :
       {"check.cpp", "talk.py", "my validator.py", "solutions/main.cpp", "solutions/slow.py",
        "solutions/wrong/a.c", "solutions/notes.txt", "solutions/util.h", "statement.md"}) {
    folder.write(file, "");
  }
  folder.write("problem.yaml",
               "format: 1\ntitle: Caf\xE9\nsource: https://example.org/a\ntime_limit: 1500 ms\n"
               "time_multipliers: {python: 3}\nmemory_limit: 256 megabytes\noutput_limit: 8\n"
               "input_format: |\n  n: 1..5\ncompare: lines\ntolerance: 1e-6\nignore_case: yes\n"
               "function: [int f(int n), int g(int n)]\nio: {read: a.in, write: a.out}\n"
               "checker: {program: check.cpp, protocol: kattis}\ninteractor: python3 talk.py 7\n"
               "validator: my validator.py\nreference: main.cpp\nsolutions:\n  slow.py: [TLE, mle]\n");
  const Problem problem = read();

  EXPECT_EQ(problem.title, "Caf\uFFFD");
  EXPECT_EQ(problem.source, "https://example.org/a");
  EXPECT_EQ(problem.statement, folder / "statement.md");
  EXPECT_EQ(problem.time_limit, 1500ms);
  EXPECT_EQ(problem.time_multipliers.at("python"), 3);
  EXPECT_EQ(problem.memory_limit, ByteSize::mebibytes(256));
  EXPECT_EQ(problem.output_limit, ByteSize::mebibytes(8));
  EXPECT_EQ(problem.input_format.value().text, "n: 1..5\n");
  EXPECT_EQ(problem.comparison.mode, compare::Mode::lines);
  EXPECT_EQ(problem.comparison.tolerance, 1e-6);
  EXPECT_TRUE(problem.comparison.ignore_case);
  EXPECT_EQ(problem.functions.at(1).text, "int g(int n)");
  EXPECT_EQ(problem.io.write, "a.out");
  EXPECT_EQ(std::get<CheckerPrograms>(problem.checking).tools.at(0).protocol, Protocol::kattis);
  EXPECT_EQ(problem.interactor.value().source.path, folder / "talk.py");
  EXPECT_EQ(problem.interactor.value().arguments, std::vector<std::string>{"7"});
  EXPECT_EQ(problem.validators.at(0).source.path, folder / "my validator.py");
  EXPECT_EQ(problem.reference.value().source.path, folder / "solutions/main.cpp");
  ASSERT_EQ(problem.solutions.size(), 3);
  EXPECT_EQ(problem.solutions[1].expected.allowed, (std::vector{Verdict::time_limit, Verdict::memory_limit}));
  EXPECT_EQ(problem.solutions[2].name, "wrong/a.c");
}

TEST_F(NativeProblem, KnowsBuiltInCheckersUnlessAFileHasTheName) {
  folder.write("problem.yaml", "checker: std::rcmp6.cpp");
  EXPECT_EQ(builtin_name(read().checking), "rcmp6");
  folder.write("problem.yaml", "checker: wcmp.cpp");
  folder.write("wcmp.cpp", "");
  EXPECT_EQ(checker_programs(read().checking).size(), 1);
}

TEST_F(NativeProblem, WarnsOfAMultiplierForAnUnknownLanguage) {
  folder.write("problem.yaml", "time_multipliers: {C++: 2, pyton: 3}");
  const Problem problem = read();
  EXPECT_EQ(problem.time_multipliers.at("cpp"), 2);
  EXPECT_THAT(problem.warnings.at(0).message, HasSubstr("did you mean \"python\"?"));
}

TEST_F(NativeProblem, RefusesBadSettingsWithTheirPlace) {
  const std::vector<std::pair<std::string, const char*>> mistakes = {
      {"time_limt: 2", "unknown key"},
      {"time_limit: 2000", "seconds or milliseconds"},
      {"time_limit:", "no value"},
      {"time_limit:2s", "key: value"},
      {"format: 2\nnew_key: 1", "format 2"},
      {"compare: line", "unknown comparison"},
      {"ignore_case: maybe", "true or false"},
      {"input_format:\n  n: 1..5", "expected text"},
      {"time_multipliers: {python: 0}", "multiplier"},
      {"io: {read: ../a}", "name of a file"},
      {"checker: absent.cpp", "no program"},
      {"checker: {program: wcmp, protocol: icpc}", "unknown protocol"},
      {"reference: absent.cpp", "no solution"},
      {"solutions: {a.c: SKIP}", "not a verdict"},
      {"cases: []", "do not go in problem.yaml"},
  };
  folder.write("solutions/a.c", "");
  for (const auto& mistake : mistakes) {
    folder.write("problem.yaml", mistake.first);
    const Error error = test::error_of([&] { read(); });
    EXPECT_THAT(error.what() + error.hint, HasSubstr(mistake.second));
    EXPECT_EQ(error.where.file.filename(), "problem.yaml") << mistake.first;
    EXPECT_GT(error.where.line, 0) << mistake.first;
  }
}

TEST_F(NativeProblem, TellsAnEmptyAnswerFromNone) {
  const Problem problem =
      with_cases("cases:\n- {input: 1 2, output: ''}\n- {input: ''}\n- {input: 007, output: NO}");
  EXPECT_EQ(names(problem), "g/1 g/2 g/3");
  EXPECT_EQ(std::get<Blob>(problem.cases[0].input).text(), "1 2\n");
  EXPECT_EQ(problem.cases[0].answer.value().text(), "");
  EXPECT_EQ(std::get<Blob>(problem.cases[1].input).text(), "");
  EXPECT_FALSE(problem.cases[1].answer);
  EXPECT_EQ(problem.cases[2].answer.value().text(), "NO\n");
  EXPECT_TRUE(problem.cases[2].hand_written);
}

TEST_F(NativeProblem, WarnsOfAnEmptyFileOfCases) {
  EXPECT_THAT(with_cases("").warnings.at(0).message, HasSubstr("is empty"));
}

TEST_F(NativeProblem, DoesNotCountANamedFileTwice) {
  for (const char* file : {"big.in", "big.ans", "10.in", "2.in", "2.out", "deep/x.in"})
    folder.write(fs::path("testcases") / file, "");
  const Problem problem = with_cases(
      "cases:\n- {name: disk, input_file: big.in, output_file: big.ans, time_limit: 5s, reference_only: "
      "true}\n"
      "- input_file: deep\\x.in\n");
  EXPECT_EQ(names(problem), "2 10 g/disk g/2");
  EXPECT_EQ(problem.cases[2].time_limit, 5s);
  EXPECT_TRUE(problem.cases[2].reference_only);
  EXPECT_FALSE(problem.cases[2].hand_written);
}

TEST_F(NativeProblem, ExpandsGeneratedCases) {
  folder.write("gen.py", "");
  const Problem problem = with_cases(
      "cases:\n- {name: full, generate: {set: r=max c=max, seed: 5, count: 2}}\n"
      "- {name: one, generate: {size: max, set: {n: 3}}}\n"
      "- {name: own, generate: {command: 'gen.py 200 {seed}', count: 2}}\n");
  EXPECT_EQ(names(problem), "g/full-1 g/full-2 g/one g/own-1 g/own-2");
  const auto& second = std::get<DrawnInput>(problem.cases[1].input);
  EXPECT_EQ(second.seed, 6);
  EXPECT_EQ(second.position, 1);
  EXPECT_EQ(second.count, 2);
  EXPECT_EQ(second.set.text, "r=max c=max");
  EXPECT_EQ(std::get<DrawnInput>(problem.cases[2].input).set.text, "n=3");
  EXPECT_EQ(std::get<PrintedInput>(problem.cases[4].input).generator.arguments,
            (std::vector<std::string>{"200", "2"}));
}

TEST_F(NativeProblem, TurnsArgumentsIntoJson) {
  const Problem problem =
      with_cases("cases:\n- args: [[1, null, -2.50], '7', 007, NO, true, \"a\\\"\\n\"]\n  returns: []\n");
  EXPECT_EQ(std::get<FunctionArguments>(problem.cases[0].input).json,
            R"([[1,null,-2.50],"7","007","NO",true,"a\"\n"])");
  EXPECT_EQ(problem.cases[0].answer.value().text(), "[]\n");
}

TEST_F(NativeProblem, MakesASubtaskOfAFileAndItsFolder) {
  folder.write("testcases/sub2.yml", "points: 30\nconstraints: n=1..100\ncases: [{input: 1}]");
  folder.write("testcases/sub10.YAML", "points: 70\ndepends_on: sub2\n");
  folder.write("testcases/sub10/a.in", "");
  const Problem problem = read();
  EXPECT_EQ(names(problem), "sub2/1 sub10/a");
  EXPECT_EQ(problem.groups[0].constraints.value().text, "n=1..100");
  EXPECT_EQ(problem.groups[problem.cases[1].group].points, 70);
  EXPECT_EQ(problem.groups[1].depends_on, std::vector<std::string>{"sub2"});
}

TEST_F(NativeProblem, RefusesBadCasesWithTheirPlace) {
  const std::vector<std::pair<std::string, const char*>> mistakes = {
      {"cases: [{name: a, input: 1}, {name: a, input: 2}]", "two cases are named \"g/a\""},
      {"cases: [{name: 2, input: 1}, {input: 2}]", "two cases are named \"g/2\""},
      {"cases: [{output: 1}]", "no input"},
      {"cases: [{input: 1, ouput: 1}]", "unknown key"},
      {"cases: [{input: 1, generate: {}}]", "both input and generate"},
      {"cases: [{input: 1, returns: 1}]", "does not go with"},
      {"cases: [{args: 1}]", "args is a list"},
      {"cases: [{input_file: absent.in}]", "no file"},
      {"cases: [{name: '', input: 1}]", "cannot name"},
      {"cases: [{generate: {count: 2}, output: 1}]", "share one answer"},
      {"cases: [{generate: {count: 1000000000}}]", "from 1 to 200,000"},
      {"cases: [{generate: {size: huge}}]", "a number or max"},
      {"cases: [{generate: {command: gen.py, count: 2}}]", "same input"},
      {"cases: [{generate: {count: 200000, set: " + std::string(400, 'n') + "}}]", "more than 64 MiB"},
      {"- input: 1", "under \"cases:\""},
      {"depends_on: [h]", "no group \"h\""},
      {"depends_on: [g]", "depend on each other"},
      {"points: -1", "negative"},
  };
  for (const auto& mistake : mistakes) {
    const Error error = test::error_of([&] { with_cases(mistake.first); });
    EXPECT_THAT(error.what(), HasSubstr(mistake.second));
    EXPECT_EQ(error.where.file.filename(), "g.yaml") << mistake.first;
    EXPECT_EQ(error.where.line, 1) << mistake.first;
  }
  EXPECT_THAT(test::error_of([&] { with_cases("points: 5"); }).what(), HasSubstr("points but no cases"));
}

TEST_F(NativeProblem, FindsItsPartsBesideTheProblemsFolder) {
  folder.write("problems/p/problem.yaml", "reference: a.cpp");
  folder.write("testcases/p/s.yaml", "cases: [{input: 1}]");
  folder.write("solutions/p/a.cpp", "");
  const Problem problem = read_native_problem(folder / "problems/p");
  EXPECT_EQ(problem.name, "p");
  EXPECT_EQ(names(problem), "s/1");
  EXPECT_EQ(problem.cases_folder, folder / "testcases/p");
}

TEST_F(NativeProblem, TakesLooseTestsWhereThereIsNoTestcasesFolder) {
  folder.write("problem.yaml", "time_limit: 1");
  folder.write("test/sample-1.in", "");
  EXPECT_EQ(names(read()), "sample-1");
  EXPECT_EQ(read().cases_folder, folder / "test");
}

}  // namespace
}  // namespace judge::formats
