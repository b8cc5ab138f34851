#include <gtest/gtest.h>

#include "base/text.hpp"
#include "tests/workspace.hpp"

namespace judge::test {
namespace {

TEST(New, WritesAProblemWhoseSolutionsDoWhatItSays) {
  const Workspace workspace;
  ASSERT_EQ(workspace.judge("new two-sum").status, 0);
  EXPECT_EQ(case_verdicts(workspace.report("submit two-sum main.cpp")["results"][0]), "AC AC");
  EXPECT_EQ(case_verdicts(workspace.report("submit two-sum overflow.cpp")["results"][0]), "AC WA");

  // Follow the advice in the file.
  const std::string samples = workspace.read("two-sum/testcases/samples.yaml");
  workspace.write("two-sum/testcases/samples.yaml",
                  replace_all(replace_all(samples, "# - ", "- "), "#   gen", "  gen"));
  const auto generated = workspace.report("submit two-sum main.cpp")["results"][0];
  EXPECT_EQ(generated["verdict"], "AC");
  EXPECT_EQ(generated["cases"].size(), 15);
}

TEST(New, FollowsTheLayoutOfACollection) {
  const Workspace workspace;
  workspace.write("problems/old/problem.yaml", "");
  workspace.write("testcases/old/1.in", "");
  EXPECT_EQ(
      workspace.report("new 'a: b'")["files"],
      nlohmann::json({"problems/a: b/problem.yaml", "solutions/a: b/main.cpp", "solutions/a: b/overflow.cpp",
                      "problems/a: b/statement.md", "testcases/a: b/samples.yaml"}));
  EXPECT_EQ(workspace.report("list 'a: b'")["problems"][0]["title"], "A: b");
}

TEST(New, OverwritesNothing) {
  const Workspace workspace;
  workspace.write("problems/taken/notes.txt", "mine");
  workspace.write("solutions/half/main.cpp", "mine");
  for (const char* line : {"new taken", "new half", "new .", "new ''"})
    EXPECT_EQ(workspace.judge(line).status, 2) << line;
  EXPECT_EQ(workspace.read("solutions/half/main.cpp"), "mine");
  EXPECT_FALSE(fs::exists(workspace / "problems/half"));
}

}  // namespace
}  // namespace judge::test
