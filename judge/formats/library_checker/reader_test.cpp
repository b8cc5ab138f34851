#include "formats/library_checker/reader.hpp"

#include <gmock/gmock.h>

#include "formats/open.hpp"
#include "tests/support/scratch.hpp"

namespace judge::formats {
namespace {

class LibraryChecker : public ::testing::Test {
 protected:
  LibraryChecker() {
    for (const char* name :
         {"gen/example_00.in", "gen/random.cpp", "sol/correct.cpp", "../../common/random.h"})
      scratch_.write(fs::path("math/sum" / fs::path(name)).lexically_normal(), "");
  }
  Problem read(const std::string& more) const {
    scratch_.write("math/sum/info.toml", "title = 'Sum'\r\ntimelimit = 5\r\n" + more);
    return read_problem(scratch_ / "math/sum");
  }

  test::Scratch scratch_;
};

TEST_F(LibraryChecker, NamesCasesAfterTheirGeneratorsAndWritesTheParameters) {
  scratch_.write("math/sum/hash.json", R"({"random_01.in": "ab", "random_01.out": "cd", "old_00.in": "ef"})");

  const Problem problem = read(
      "[[tests]]\nname = 'example.in'\nnumber = 1\n[[tests]]\nname = 'random.cpp'\nnumber = 2\n"
      "[params]\nEPS = 0.5\nMAX = 1_000\nWORD = 'ab'\n");

  EXPECT_EQ(problem.time_limit, std::chrono::seconds(5));
  ASSERT_EQ(problem.cases.size(), 3U);
  EXPECT_EQ(std::get<Blob>(problem.cases[0].input).path(), problem.folder / "gen/example_00.in");
  const Case& last = problem.cases[2];
  const Tool& generator = std::get<PrintedInput>(last.input).generator;
  EXPECT_EQ(last.name + " " + generator.arguments.at(0) + " " + last.published.value().answer,
            "random_01 1 cd");
  EXPECT_EQ(generator.source.include_paths, std::vector{fs::canonical(scratch_ / "common")});
  EXPECT_EQ(generator.source.generated_headers.at(problem.folder / "params.h"),
            "#define EPS 0.5\n#define MAX (long long)1000\n#define WORD \"ab\"\n");
  EXPECT_THAT(problem.warnings.at(0).message, testing::HasSubstr("old_00.in"));
}

TEST_F(LibraryChecker, ExpectsWhatIsAllowedOfEveryCase) {
  using enum Verdict;
  for (const char* name : {"sol/slow.cpp", "sol/wrong.cpp", "grader/grader.cpp"})
    scratch_.write(fs::path("math/sum") / name, "");

  const Problem problem = read(
      "[[solutions]]\nname = 'slow.cpp'\nallow_tle = true\nfunction = true\n"
      "[[solutions]]\nname = 'wrong.cpp'\nexpect = 'RE'\nallow_tle = true\n");

  ASSERT_EQ(problem.solutions.size(), 3U);
  EXPECT_EQ(problem.solutions[1].expected.allowed, (std::vector{accepted, time_limit}));
  EXPECT_EQ(problem.solutions[1].source.graders.size(), 1U);
  const CaseRule& rule = problem.solutions[2].expected.rules.at(0);
  EXPECT_EQ(rule.required, (std::vector{runtime_error, memory_limit}));
  EXPECT_EQ(rule.permitted, (std::vector{accepted, runtime_error, memory_limit, time_limit}));
}

TEST_F(LibraryChecker, PointsAtWhatIsWrong) {
  const std::pair<std::string, std::string> rows[] = {
      {"[[tests]\n", "3: malformed TOML"},
      {"[[tests]]\nname = 'random.cpp'\nnumber = -1\n", "5: number must be a count of cases"},
      {"[[tests]]\nname = 'example.in'\nnumber = 2\n", "3: there is no file gen/example_01.in"}};
  for (const auto& row : rows) {
    const Error error = test::error_of([&] { read(row.first); });
    EXPECT_THAT(std::to_string(error.where.line) + ": " + error.what(), testing::StartsWith(row.second));
  }
}

}  // namespace
}  // namespace judge::formats
