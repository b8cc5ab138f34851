#include "formats/loose/reader.hpp"

#include <gmock/gmock.h>

#include <array>

#include "base/text.hpp"
#include "formats/locate.hpp"
#include "formats/open.hpp"
#include "formats/solutions.hpp"
#include "tests/support/scratch.hpp"

namespace judge::formats {
namespace {

// Each file holds its own name, so a case reads "NAME=INPUT>ANSWER".
std::string loose_pairs_of(const Problem& problem) {
  std::vector<std::string> cases;
  for (const Case& test : problem.cases) {
    cases.push_back(test.name + "=" + std::get<Blob>(test.input).text() + ">" +
                    (test.answer ? test.answer->text() : ""));
  }
  return join(cases, " ");
}

void write_named_files(const test::Scratch& folder, std::string_view files) {
  for (const std::string_view file : split_words(files))
    folder.write(file, fs::path(file).filename().native());
}

TEST(LooseTests, PairUpInEveryCommonLayout) {
  const std::vector<std::pair<const char*, const char*>> layouts = {
      {"10.in 10.out 1.in 1.out 2.in", "1=1.in>1.out 2=2.in> 10=10.in>10.out"},
      {"test/sample-1.in test/sample-1.out", "sample-1=sample-1.in>sample-1.out"},
      {"Tests/X.IN Tests/x.Ans Tests/X.OUT.bak", "X=X.IN>x.Ans"},
      {"x.in x.out x.ans", "x=x.in>x.ans"},
      {"A.in a.in a.ans", "A=A.in> a=a.in>a.ans"},
      {"input/input00.txt output/output00.txt", "00=input00.txt>output00.txt"},
      {"in/big.txt out/big.txt", "big=big.txt>big.txt"},
      {"input000.txt output000.txt", "000=input000.txt>output000.txt"},
      {"in1.txt ans1.txt in2.txt out2.txt", "1=in1.txt>ans1.txt 2=in2.txt>out2.txt"},
      {"I.1 O.1", "1=I.1>O.1"},
      {"tests/01 tests/01.a tests/02", "01=01>01.a"},
      {"task.in.1a task.out.1a", "task-1a=task.in.1a>task.out.1a"},
      {"1.in 1.a 2.in 2.in.out 3.in 3.a 3.ans", "1=1.in>1.a 2=2.in>2.in.out 3=3.in>3.ans"},
      {"001.dat 001.ans 002.dat notes.txt", "001=001.dat>001.ans"},
      {"1.txt 1.out big.txt big_out.txt", "1=1.txt>1.out big=big.txt>big_out.txt"},
      {"input1.txt expected_output1.txt", "1=input1.txt>expected_output1.txt"},
      {"1.in output1.txt", "1=1.in>"},
      {"1.in.txt 1.out", "1=1.in.txt>1.out"},
      {"in-order.in in-order.out", "in-order=in-order.in>in-order.out"},
      {"ts1_input.txt ts1_output.txt", "ts1=ts1_input.txt>ts1_output.txt"},
      {"1.in in1.txt", "1=1.in> in1.txt=in1.txt>"},
      {"tests/sub2/1.in tests/sub10/1.in", "sub2/1=1.in> sub10/1=1.in>"},
      {"problems/p/problem.yaml testcases/p/1.in", ""},
      {"1.in tests/1.in", "1=1.in> tests/1=1.in>"},
      {"input.cpp logged-in.txt Makefile.in ._1.in 1.in~ compose.yaml other/1.in", ""},
      {"a.cpp b.cpp a1.in b1.in big.in", "a1=a1.in> big=big.in>"},
      {"in/0000.txt in/0001.txt in/seeds.txt", "0000=0000.txt> 0001=0001.txt>"},
      {"tests/a/1.in tests/b/2.in", "1=1.in>"},
      {"input1.txt output1.txt in1.txt ans1.txt", "1=in1.txt>ans1.txt input1.txt=input1.txt>output1.txt"},
      {"1.in 1.ans 1.in.txt 1.ans.txt", "1=1.in>1.ans 1.in.txt=1.in.txt>1.ans.txt"},
      {"in1.txt input1.txt output1.txt", "1=in1.txt> input1.txt=input1.txt>output1.txt"},
      {"input/1 output/1 in/2 ans/2 ans/1", "1=1>1 in/2=2>2"},
      {"a.cpp b.cpp b1.in b1.out tests/b/1.in", ""},
      {"a.cpp tests/gone/problem.yaml tests/gone/1.in tests/2.in", "2=2.in>"},
  };
  for (const auto& layout : layouts) {
    const test::Scratch folder;
    write_named_files(folder, layout.first);
    EXPECT_EQ(loose_pairs_of(read_loose_problem(folder.path(), {folder / "a.cpp"})), layout.second)
        << layout.first;
  }
}

TEST(LooseTests, DoNotTakeACompiledProgramForAnAnswer) {
  const test::Scratch folder;
  write_named_files(folder, "a.in");
  folder.write("a.out", "\177ELF");
  EXPECT_EQ(loose_pairs_of(read_loose_problem(folder.path())), "a=a.in>");
}

TEST(LooseTests, WarnOfAnAnswerWithoutAnInput) {
  const test::Scratch folder;
  write_named_files(folder, "1.in 1.ans 2.ans");
  const Problem problem = read_loose_problem(folder.path());
  ASSERT_EQ(problem.warnings.size(), 1);
  EXPECT_EQ(problem.warnings[0].where.file.filename(), "2.ans");
}

TEST(LooseTests, TellCaseFilesFromOtherYaml) {
  const test::Scratch folder;
  folder.write("tests/config.yaml", "time: 1s\n");
  folder.write("tests/a.yaml", R"({"cases": [{"input": "1"}]})");
  const Problem problem = read_loose_problem(folder.path());
  EXPECT_EQ(loose_pairs_of(problem), "a/1=1\n>");
  EXPECT_EQ(problem.warnings.at(0).where.file.filename(), "config.yaml");

  folder.write("tests/a.yaml", "Case:\n- input: 1\n");
  EXPECT_EQ(test::error_of([&] { read_loose_problem(folder.path()); }).hint, "did you mean \"cases\"?");
}

TEST(LooseTests, SurviveALinkThatLeadsBackUp) {
  const test::Scratch folder;
  write_named_files(folder, "tests/1.in");
  fs::create_directory_symlink(".", folder / "tests/again");
  EXPECT_EQ(loose_pairs_of(read_loose_problem(folder.path())), "1=1.in>");
}

TEST(LooseTests, ComeFromTheCphFileOfTheSolution) {
  const test::Scratch folder;
  folder.write(".cph/.a.cpp_0123.prob",
               R"({"name": "A. Sum", "url": null, "timeLimit": 1500, "memoryLimit": 64,
    "input": {"type": "file", "fileName": "input.txt"}, "output": {"type": "stdout"},
    "tests": [{"id": 1, "input": "1 2", "output": "3\n"}, {"id": 2, "input": "4 5\n", "output": ""}]})");
  folder.write(".cph/.b.cpp_4567.prob", R"({"tests": 5})");
  const Problem problem = read_loose_problem(folder.path(), {"a.cpp"});
  EXPECT_EQ(loose_pairs_of(problem), "1=1 2\n>3\n 2=4 5\n>");
  EXPECT_EQ(problem.time_limit, std::chrono::milliseconds(1500));
  EXPECT_EQ(problem.memory_limit, ByteSize::mebibytes(64));
  EXPECT_EQ(problem.io.read, "input.txt");
  EXPECT_THAT(test::error_of([&] { read_loose_problem(folder.path(), {"b.cpp"}); }).what(),
              testing::HasSubstr("not a CPH problem"));
}

TEST(LooseTests, ReplaceAProblemsCases) {
  const test::Scratch folder;
  write_named_files(folder, "own/1.in more/2.in more/2.ans more/big/3.in");
  folder.write("extra.yaml", "depends_on: [another]\ncases: [{input: 4}]");
  Problem problem = read_problem(folder / "own");
  replace_cases(problem, folder / "more");
  EXPECT_EQ(loose_pairs_of(problem), "2=2.in>2.ans big/3=3.in>");
  EXPECT_EQ(loose_pairs_of(read_problem(folder / "more")), loose_pairs_of(problem));
  replace_cases(problem, folder / "more/2.in");
  EXPECT_EQ(loose_pairs_of(problem), "2=2.in>2.ans");
  replace_cases(problem, folder / "extra.yaml");
  EXPECT_EQ(loose_pairs_of(problem), "extra/1=4\n>");
}

TEST(LooseTests, SayWhereTheyWereLookedFor) {
  const test::Scratch folder;
  const Error error = test::error_of([&] { require_cases(read_problem(folder.path())); });
  EXPECT_THAT(error.what(), testing::HasSubstr(folder.path().string()));
}

TEST(LooseTests, FindTheCasesOfAYamlFileHoweverItIsLaidOut) {
  for (const char* text : {"  cases:\n  - {input: 5}\n", "cases :\n- {input: 5}\n", "'cases': [{input: 5}]",
                           "{format: 1, cases: [{input: 5}]}"}) {
    const test::Scratch folder;
    folder.write("t.yaml", text);
    EXPECT_EQ(loose_pairs_of(read_loose_problem(folder.path())), "t/1=5\n>") << text;
  }
  const test::Scratch folder;
  folder.write("t.yaml", "tests:\n  - {input: 5, output: 6}\n");
  EXPECT_THAT(read_loose_problem(folder.path()).warnings.at(0).message, testing::HasSubstr("passed over"));
}

TEST(LooseTests, ComeFromTheCphFileThatNamesThisVerySource) {
  const test::Scratch folder;
  const auto write_prob = [&](const std::string& hash, const fs::path& source) {
    return folder.write(".cph/.a.py_" + hash + ".prob", R"({"srcPath": ")" + source.string() +
                                                            R"(", "tests": [{"input": ")" + hash + "\"}]}");
  };
  const fs::path own = write_prob("1", folder.write("a.py", ""));
  fs::last_write_time(write_prob("2", "/old/a.py"), fs::last_write_time(own) + std::chrono::hours(1));
  EXPECT_EQ(loose_pairs_of(read_loose_problem(folder.path(), {folder / "a.py"})), "1=1\n>");

  write_prob("1", "/older/a.py");
  const Problem moved = read_loose_problem(folder.path(), {folder / "a.py"});
  EXPECT_EQ(loose_pairs_of(moved), "1=2\n>");
  EXPECT_THAT(moved.warnings.at(0).message, testing::HasSubstr("/old/a.py"));
}

TEST(LooseTests, ComeFromTheCargoCompeteFileOfTheSource) {
  const test::Scratch folder;
  write_named_files(folder,
                    "Cargo.toml src/bin/a.rs src/bin/b.rs testcases/a/in/big.txt testcases/a/out/big.txt");
  folder.write(
      "testcases/a.yml",
      "---\ntype: Batch\ntimelimit: 2s 500ms\nmatch:\n  Float:\n    relative_error: ~\n"
      "    absolute_error: 1e-6\ncases:\n  - name: sample1\n    in: |\n      1 2\n    out: |\n      3\n");
  folder.write("testcases/b.yml", "type: Batch\ntimelimit: 9s\ncases: [{in: 7}]\n");
  const Problem problem = open_problem_around(folder / "src/bin/a.rs");
  EXPECT_EQ(loose_pairs_of(problem), "a/big=big.txt>big.txt a/sample1=1 2\n>3\n");
  EXPECT_EQ(problem.time_limit, std::chrono::milliseconds(2500));
  EXPECT_EQ(problem.comparison.tolerance, 1e-6);
}

TEST(LooseTests, NameAFormatThatIsNotRead) {
  const std::array<const char*, 3> formats[] = {{"task.yaml", "time_limit: 1", "CMS"},
                                                {"init.yml", "archive: a.zip", "DMOJ"},
                                                {"generators/generators.yaml", "data:", "BAPCtools"}};
  for (const auto& each : formats) {
    const test::Scratch folder;
    folder.write(each[0], each[1]);
    folder.write("gen.py", "");
    const auto names_it = testing::HasSubstr(each[2]);
    EXPECT_TRUE(is_problem_argument(folder.path()));
    EXPECT_THAT(test::error_of([&] { require_cases(read_problem(folder.path())); }).what(), names_it);
    EXPECT_THAT(test::error_of([&] { find_solutions({}, folder.path()); }).what(), names_it);
    write_named_files(folder, "input/input0.txt output/output0.txt");
    EXPECT_THAT(read_problem(folder.path()).warnings.at(0).message, names_it);
  }
}

}  // namespace
}  // namespace judge::formats
