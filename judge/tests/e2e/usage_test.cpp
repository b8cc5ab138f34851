#include <gtest/gtest.h>

#include <sstream>

#include "tests/programs.hpp"
#include "tests/workspace.hpp"

namespace judge::test {
namespace {

TEST(Usage, RefusesBadInputWithTheCauseAndStatusTwo) {
  const Workspace workspace;
  workspace.write("sum.c", c_sum());
  workspace.write("typo/problem.yaml", "time_limt: 2\n");
  workspace.write("torn/problem.yaml", "title: [\n");
  workspace.write("in.txt", "1 2\n");
  fs::create_directory(workspace / "empty");

  const std::vector<std::pair<std::string, std::string>> refusals = {
      {"sumbit sum.c", " submit sum.c`?"},
      {"shrink", "needs [PROBLEM] SOLUTION"},
      {"submit sum.c --time-limt 1", " submit sum.c --time-limit 1`?"},
      {"submit sum.c in.txt", " run sum.c < in.txt`?"},
      {"submit sum.c --time-limit soon", "--time-limit"},
      {"submit bomberman sum.c -j 0", "from 1 up"},
      {"submit bomberman sum.c --shard 3/2", "is no shard"},
      {"submit sum.c --compare fuzzy", "unordered-lines"},
      {"submit bomberman missing.cpp", "missing.cpp"},
      {"submit bombermann sum.c", "bomberman"},
      {"submit sum.c", "no cases"},
      {"submit sum.c --tests empty", "empty"},
      {"submit typo sum.c", "problem.yaml:1:1"},
      {"submit torn sum.c", "problem.yaml:"},
  };
  for (const auto& [line, cause] : refusals) {
    const Finished run = workspace.judge(line);
    EXPECT_EQ(run.status, 2) << line;
    EXPECT_EQ(run.out, "") << line;
    EXPECT_TRUE(run.says(cause)) << line << "\n" << run;

    const auto json = workspace.report(line);
    EXPECT_EQ(json["ok"], false) << line;
    EXPECT_TRUE(json["error"]["message"].is_string()) << line;
  }
  EXPECT_EQ(workspace.report("submit typo sum.c")["error"]["line"], 1);
}

TEST(Usage, SaysThatSubmitDoesNotReadARedirectedFileUnlessAScriptDoes) {
  const Workspace workspace;
  workspace.write("a.sh", "cat\n");
  workspace.write("list", "a.sh\n");
  workspace.add_case("1", "1\n", "1\n");

  const Finished redirected = workspace.shell("judge submit a.sh < list");
  EXPECT_EQ(redirected.status, 0);
  EXPECT_TRUE(redirected.says("`judge run a.sh < list`")) << redirected;
  EXPECT_FALSE(workspace.shell("while read f; do judge submit $f; done < list").says("judge run"));
}

TEST(Usage, GivesEveryCommandHelpWithExamplesThatFitsEightyColumns) {
  const Workspace workspace;
  for (const std::string command :
       {"submit", "run", "add", "gen", "validate", "stress", "shrink", "verify", "mutate", "profile", "new",
        "list", "listen", "export", "merge", "doctor"}) {
    const Finished help = workspace.judge(command + " --help");
    EXPECT_EQ(help.status, 0) << command;
    EXPECT_TRUE(help.says("Examples:\n  ")) << help;
    EXPECT_TRUE(workspace.judge("--help").says("\n  " + command + " ")) << command;
    std::istringstream lines(help.out);
    for (std::string line; std::getline(lines, line);) EXPECT_LE(line.size(), 80) << line;
  }
  EXPECT_TRUE(workspace.judge("--version").out.starts_with("judge 1."));
}

TEST(Usage, DoctorListsToolchainsGuardsAndTheCache) {
  const Workspace workspace;
  const auto json = workspace.report("doctor");

  EXPECT_EQ(json["toolchains"][0]["found"], true);
  EXPECT_FALSE(json["sandbox"].empty());
  EXPECT_EQ(json["cache"]["folder"], workspace.environment.at("JUDGE_CACHE_DIR"));
  EXPECT_TRUE(workspace.judge("doctor").says("Sandbox"));
}

TEST(Usage, FailsAloudWhenItsOutputCannotBeWrittenButNotWhenTheReaderLeaves) {
  const Workspace workspace;
  EXPECT_EQ(workspace.shell("judge list > /dev/full").status, 2);
  EXPECT_EQ(workspace.shell("set -o pipefail; judge list | true").status, 0);
}

}  // namespace
}  // namespace judge::test
