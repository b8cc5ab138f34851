#include "formats/settings_writer.hpp"

#include <gmock/gmock.h>

#include "formats/case_writer.hpp"
#include "formats/locate.hpp"
#include "formats/open.hpp"
#include "tests/support/scratch.hpp"

namespace judge::formats {
namespace {

std::vector<std::string> case_names_for(const fs::path& source) {
  std::vector<std::string> names;
  for (const Case& test : open_problem_around(source).cases) names.push_back(test.name);
  return names;
}

TEST(OwnFolder, KeepsWhatIsSavedForOneSourceFromTheOthers) {
  const test::Scratch folder;
  const fs::path first = folder.write("a.cpp", "");
  const fs::path second = folder.write("b.cpp", "");
  const fs::path brute = folder.write("my brute.py", "");
  const Problem problem = open_problem_around(first);
  save_cases(problem, {{.input = "1\n"}});
  save_settings(problem,
                {{"input_format", "n: 1..9"},
                 {"reference", path_setting(problem, brute)},
                 {"generator", tool_setting(problem, {.source = {.path = brute}, .arguments = {"{seed}"}})}});

  const Problem saved = open_problem_around(first);
  EXPECT_EQ(saved.input_format.value().text, "n: 1..9\n");
  EXPECT_EQ(saved.reference.value().name, "my brute.py");
  EXPECT_EQ(saved.generator.value().source.path, brute);
  EXPECT_THAT(saved.generator.value().arguments, testing::ElementsAre("{seed}"));
  EXPECT_THAT(case_names_for(first), testing::ElementsAre("saved/1"));
  EXPECT_THAT(case_names_for(folder.write("a.py", "")), testing::ElementsAre("saved/1"));
  EXPECT_FALSE(open_problem_around(second).input_format);
  EXPECT_THAT(case_names_for(second), testing::IsEmpty());
  fs::remove(first);
  fs::remove(folder / "a.py");
  EXPECT_THAT(case_names_for(second), testing::IsEmpty());
}

TEST(OwnFolder, AddsToTheCasesThatAllShare) {
  const test::Scratch folder;
  const fs::path first = folder.write("a.cpp", "");
  folder.write("b.cpp", "");
  folder.write("tests/1.in", "");
  folder.write("tests/saved.yaml", "cases: [{input: 2}]");
  save_cases(open_problem_around(first), {{.input = "3\n"}});

  EXPECT_THAT(case_names_for(first), testing::ElementsAre("1", "saved/1", "tests/saved/1"));
  EXPECT_THAT(case_names_for(folder / "b.cpp"), testing::ElementsAre("1", "saved/1"));
}

TEST(SavedSettings, NeverRewriteOrOverruleAPersonsFile) {
  const test::Scratch folder;
  const std::string written = "tolerance: 1e-3  # mine\n";
  folder.write("problem.yaml", written);
  const SavedSettings result =
      save_settings(read_problem(folder.path()), {{"tolerance", "1e-9"}, {"input_format", "n: 1..5"}});
  EXPECT_EQ(result.file, folder / "problem.saved.yaml");
  EXPECT_EQ(result.refused.at(0).where.line, 1);
  save_settings(read_problem(folder.path()), {{"input_format", "n: 1..6"}});
  const std::string edited = folder.read("problem.saved.yaml") + "title: Mine\n";
  folder.write("problem.saved.yaml", edited);
  save_settings(read_problem(folder.path()), {{"ignore_case", "true"}});

  const Problem problem = read_problem(folder.path());
  EXPECT_EQ(problem.comparison.tolerance, 1e-3);
  EXPECT_TRUE(problem.comparison.ignore_case);
  EXPECT_EQ(problem.input_format.value().text, "n: 1..6\n");
  EXPECT_EQ(folder.read("problem.yaml"), written);
  EXPECT_EQ(folder.read("problem.saved.yaml"), edited);
}

}  // namespace
}  // namespace judge::formats
