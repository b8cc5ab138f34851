#include <gtest/gtest.h>

#include "tests/workspace.hpp"

namespace judge::test {
namespace {

void write_collection_to_list(const Workspace& workspace) {
  workspace.write("problems/p10/problem.yaml", "title: Ten\nreference: a.c\ntime_limit: 500ms");
  workspace.write("testcases/p10/g.yaml", "points: 40\ncases: [{name: x, input: 1}]");
  workspace.write("solutions/p10/a.c", "");
  workspace.write("problems/p2/problem.yaml", "");
}

TEST(List, ShowsTheProblemsOfTheNearestCollectionInOrder) {
  Workspace workspace;
  write_collection_to_list(workspace);
  workspace.subfolder = "solutions/p10";
  EXPECT_EQ(workspace.judge("list").out,
            "p2        0 cases  0 solutions     2 s  1 GiB\n"
            "p10  Ten   1 case   1 solution  500 ms  1 GiB\n");
}

TEST(List, ShowsWhatOneProblemHolds) {
  const Workspace workspace;
  write_collection_to_list(workspace);
  const Finished listed = workspace.judge("list p10");
  for (const char* text : {"g/x   1      the reference's", "g        40", "a.c       AC (reference)"}) {
    EXPECT_TRUE(listed.says(text)) << listed;
  }
  const auto problem = workspace.report("list p10")["problems"][0];
  EXPECT_EQ(problem["cases"], nlohmann::json({"g/x"}));
  EXPECT_EQ(problem["time_limit_ms"], 500);
}

TEST(List, CountsTheSourcesThatAFolderOfTestsBelongsTo) {
  const Workspace workspace;
  for (const char* file : {"a.cpp", "b.cpp", "b.py", "b.txt", "tests/b/problem.yaml"})
    workspace.write(file, "");
  for (const std::string line : {"list", "list b.cpp", "list tests/b"})
    EXPECT_EQ(workspace.report(line)["problems"][0]["solutions"], nlohmann::json({"b.cpp", "b.py"})) << line;
}

TEST(List, GoesOnPastABrokenProblemButFails) {
  const Workspace workspace;
  write_collection_to_list(workspace);
  workspace.write("problems/p2/problem.yaml", "titel: Two");
  const Finished listed = workspace.judge("list");
  EXPECT_EQ(listed.status, 2);
  EXPECT_TRUE(listed.says("Ten") && listed.says("problems/p2/problem.yaml:1:1")) << listed;
}

TEST(List, FindsAProblemByNameOrByAnyOfItsPaths) {
  const Workspace workspace;
  write_collection_to_list(workspace);
  for (const std::string argument :
       {"p10", "problems/p10/", "./problems/p10/problem.yaml", "testcases/p10", "solutions/p10"}) {
    EXPECT_EQ(workspace.report("list " + argument)["problems"][0]["title"], "Ten") << argument;
  }
  EXPECT_EQ(workspace.report("list .")["problems"].size(), 2);
  EXPECT_TRUE(workspace.judge("list p100").says(" list p10`?"));
}

}  // namespace
}  // namespace judge::test
