#include "formats/case_writer.hpp"

#include <gmock/gmock.h>

#include <thread>

#include "formats/native/reader.hpp"
#include "tests/support/scratch.hpp"

namespace judge::formats {
namespace {

class CaseWriter : public testing::Test {
 protected:
  Problem read() const { return read_native_problem(folder.path()); }
  std::string save(const NewCase& test) const { return save_cases(read(), {test}).at(0).name; }

  test::Scratch folder;
};

TEST_F(CaseWriter, GivesBackTheVeryBytes) {
  std::vector<NewCase> cases;
  for (const std::string& text : std::vector<std::string>{
           "  *\n***\n", "\n x\n", "a\n\n\n", "", "\n", "no newline", "a \n", "#.\n.#\n", "a\r\n", "---\n",
           "null\n", "\xFF\xFE\n", std::string("\0\n", 2), std::string(100000, 'x')}) {
    cases.push_back({.input = text, .answer = text, .note = "seed: 1 # " + text.substr(0, 9)});
  }
  save_cases(read(), cases);

  const Problem problem = read();
  ASSERT_EQ(problem.cases.size(), cases.size());
  for (std::size_t i = 0; i < cases.size(); ++i) {
    EXPECT_EQ(std::get<Blob>(problem.cases[i].input).text(), cases[i].input);
    EXPECT_EQ(problem.cases[i].answer.value().text(), cases[i].answer);
  }
  EXPECT_TRUE(problem.warnings.empty());
}

TEST_F(CaseWriter, FindsAFreeName) {
  EXPECT_EQ(save({.name = "2", .input = "a\n"}), "saved/2");
  EXPECT_EQ(save({.input = "b\n"}), "saved/3");
  EXPECT_EQ(save({.name = "edge: #1", .input = "c\n"}), "saved/edge: #1");
  EXPECT_EQ(save({.name = "edge: #1", .input = "d\n"}), "saved/edge: #1-2");
  EXPECT_EQ(read().cases.size(), 4);
}

TEST_F(CaseWriter, GivesTheNameThatIsListedBesideLooseTests) {
  folder.write("1.in", "1\n");
  EXPECT_EQ(save({.input = "2\n"}), "saved/1");
  EXPECT_EQ(read().cases.at(1).name, "saved/1");
}

TEST_F(CaseWriter, DoesNotSaveACaseTwice) {
  folder.write("testcases/own.yaml", "cases: [{input: 1, output: 2}]");
  EXPECT_EQ(save({.input = "1\n", .answer = "2\n"}), "own/1");
  EXPECT_FALSE(fs::exists(folder / "testcases/saved.yaml"));
}

TEST_F(CaseWriter, LeavesAFileAloneOnceAPersonHasEditedIt) {
  save({.input = "1\n"});
  const std::string edited = folder.read("testcases/saved.yaml") + "# mine\n";
  folder.write("testcases/saved.yaml", edited);
  EXPECT_EQ(save({.input = "2\n"}), "saved-2/1");
  EXPECT_EQ(save({.input = "3\n"}), "saved-2/2");
  EXPECT_EQ(folder.read("testcases/saved.yaml"), edited);
}

TEST_F(CaseWriter, LosesNothingWhenSeveralSaveAtOnce) {
  const Problem before = read();
  std::vector<std::thread> writers;
  writers.reserve(6);
  for (int writer = 0; writer < 6; ++writer) {
    writers.emplace_back([&, writer] {
      for (int i = 0; i < 4; ++i) save_cases(before, {{.input = std::to_string(writer * 10 + i) + "\n"}});
    });
  }
  for (std::thread& writer : writers) writer.join();
  EXPECT_EQ(read().cases.size(), 24);
}

TEST_F(CaseWriter, NamesThePathThatCannotBeWritten) {
  folder.write("testcases", "a file in the way");
  EXPECT_THAT(test::error_of([&] { save({.input = "1\n"}); }).what(), testing::HasSubstr("testcases"));
  EXPECT_EQ(folder.read("testcases"), "a file in the way");
}

}  // namespace
}  // namespace judge::formats
