#include "formats/loose/reader.hpp"

#include <gmock/gmock.h>

#include "base/text.hpp"
#include "formats/open.hpp"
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
      {"1.in.txt 1.out", "1=1.in.txt>1.out"},
      {"in-order.in in-order.out", "in-order=in-order.in>in-order.out"},
      {"ts1_input.txt ts1_output.txt", "ts1=ts1_input.txt>ts1_output.txt"},
      {"1.in in1.txt", "1=1.in> in1.txt=in1.txt>"},
      {"tests/sub2/1.in tests/sub10/1.in", "sub2/1=1.in> sub10/1=1.in>"},
      {"problems/p/problem.yaml testcases/p/1.in", ""},
      {"1.in tests/1.in", "1=1.in> tests/1=1.in>"},
      {"input.cpp logged-in.txt Makefile.in ._1.in 1.in~ compose.yaml other/1.in", ""},
      {"a.cpp b.cpp a1.in b1.in big.in", "a1=a1.in> big=big.in>"},
      {"tests/a/1.in tests/b/2.in", "1=1.in>"},
  };
  for (const auto& layout : layouts) {
    const test::Scratch folder;
    write_named_files(folder, layout.first);
    EXPECT_EQ(loose_pairs_of(read_loose_problem(folder.path(), "a.cpp")), layout.second) << layout.first;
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
  const Problem problem = read_loose_problem(folder.path(), "a.cpp");
  EXPECT_EQ(loose_pairs_of(problem), "1=1 2\n>3\n 2=4 5\n>");
  EXPECT_EQ(problem.time_limit, std::chrono::milliseconds(1500));
  EXPECT_EQ(problem.memory_limit, ByteSize::mebibytes(64));
  EXPECT_EQ(problem.io.read, "input.txt");
  EXPECT_THAT(test::error_of([&] { read_loose_problem(folder.path(), "b.cpp"); }).what(),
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

}  // namespace
}  // namespace judge::formats
