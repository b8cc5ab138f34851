#include <gtest/gtest.h>

#include "base/text.hpp"
#include "tests/workspace.hpp"

namespace judge::test {
namespace {

TEST(New, WritesAProblemWhoseSolutionsDoWhatItSays) {
  const Desk desk;
  ASSERT_EQ(desk.judge("new two-sum").status, 0);
  EXPECT_EQ(case_verdicts(desk.report("submit two-sum main.cpp")["results"][0]), "AC AC");
  EXPECT_EQ(case_verdicts(desk.report("submit two-sum overflow.cpp")["results"][0]), "AC WA");

  // Follow the advice in the file.
  const std::string samples = desk.read("two-sum/testcases/samples.yaml");
  desk.write("two-sum/testcases/samples.yaml",
             replace_all(replace_all(samples, "# - ", "- "), "#   gen", "  gen"));
  const auto generated = desk.report("submit two-sum main.cpp")["results"][0];
  EXPECT_EQ(generated["verdict"], "AC");
  EXPECT_EQ(generated["cases"].size(), 15);
}

TEST(New, FollowsTheLayoutOfACollection) {
  const Desk desk;
  desk.write("problems/old/problem.yaml", "");
  desk.write("testcases/old/1.in", "");
  EXPECT_EQ(
      desk.report("new 'a: b'")["files"],
      nlohmann::json({"problems/a: b/problem.yaml", "solutions/a: b/main.cpp", "solutions/a: b/overflow.cpp",
                      "problems/a: b/statement.md", "testcases/a: b/samples.yaml"}));
  EXPECT_EQ(desk.report("list 'a: b'")["problems"][0]["title"], "A: b");
}

TEST(New, OverwritesNothing) {
  const Desk desk;
  desk.write("problems/taken/notes.txt", "mine");
  desk.write("solutions/half/main.cpp", "mine");
  for (const char* line : {"new taken", "new half", "new .", "new ''"})
    EXPECT_EQ(desk.judge(line).status, 2) << line;
  EXPECT_EQ(desk.read("solutions/half/main.cpp"), "mine");
  EXPECT_FALSE(fs::exists(desk / "problems/half"));
}

}  // namespace
}  // namespace judge::test
