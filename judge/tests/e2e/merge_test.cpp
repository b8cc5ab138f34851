#include <gtest/gtest.h>

#include "base/shell.hpp"
#include "tests/programs.hpp"
#include "tests/support/paths.hpp"
#include "tests/workspace.hpp"

namespace judge::test {
namespace {

class Merge : public testing::Test, public Workspace {
 protected:
  Merge() {
    write("sum.c", c_sum());
    write("wrong.c", c_wrong_sum());
    write("broken.c", "oops");
    write("p/problem.yaml", "title: Sum\n");
    write("p/testcases/1.yaml",
          "points: 30\ncases:\n  - {input: 1 2, output: 3}\n  - {input: 2 2, output: 4}\n");
    write("p/testcases/2.yaml",
          "points: 50\ncases:\n  - {input: 5 2, output: 7}\n  - {input: 2 -2, output: 0}\n");
    write("p/testcases/3.yaml", "points: 20\ndepends_on: ['2']\ncases:\n  - {input: 9 2, output: 11}\n");
  }

  void run_shard(const std::string& line, const std::string& shard, const std::string& file) const {
    write(file, judge(line + " --json --shard " + shard).out);
  }
  static nlohmann::json without_measures(nlohmann::json json) {
    for (auto& result : json["results"]) {
      for (auto& test : result["cases"]) {
        for (const char* key : {"cpu_ms", "wall_ms", "memory_kib"}) test.erase(key);
      }
    }
    return {json["status"], json["results"]};
  }
  const std::string contest_ = "submit p sum.c wrong.c broken.c";
};

TEST_F(Merge, GivesTheResultsScoresAndStatusOfOneWholeRunAwayFromTheProblem) {
  const auto whole = report(contest_);
  ASSERT_EQ(whole["results"][1]["score"], 30);
  for (const std::string number : {"1", "2", "3"}) run_shard(contest_, number + "/3", number + ".json");
  remove_tree(path() / "p");

  EXPECT_EQ(without_measures(report("merge 3.json 1.json 2.json")), without_measures(whole));
  EXPECT_TRUE(judge("merge 1.json 2.json 3.json --html all.html").says("1 of 3 solutions accepted"));
  EXPECT_NE(read("all.html").find("30/100"), std::string::npos);
}

TEST_F(Merge, CopesWithMoreShardsThanCases) {
  EXPECT_EQ(
      shell("for k in 1 2 3 4 5 6 7; do judge submit p sum.c --shard $k/7 --json > $k.json || exit; done")
          .status,
      0);
  EXPECT_EQ(shell("judge merge ?.json").status, 0);
}

TEST_F(Merge, RefusesMissingRepeatedAndMismatchedShards) {
  run_shard("submit p sum.c", "1/2", "1.json");
  run_shard("submit p sum.c", "2/3", "third.json");
  run_shard("submit p sum.c --time-limit 1s", "2/2", "limit.json");
  run_shard("submit p missing.c", "2/2", "error.json");
  write("whole.json", judge("submit p sum.c --json").out);
  write("torn.json", read("1.json").substr(0, 200));
  write("sum.c", c_wrong_sum());
  run_shard("submit p sum.c", "2/2", "edited.json");

  const std::vector<std::pair<std::string, std::string>> refusals = {
      {"", "shard 2/2 is missing"},      {"1.json", "repeated"},
      {"third.json", "one of 3 shards"}, {"limit.json", "another run"},
      {"edited.json", "another run"},    {"error.json", "did not finish"},
      {"whole.json", "not of a shard"},  {"torn.json", "not a whole JSON report"}};
  for (const auto& [second, cause] : refusals) {
    const Finished run = judge("merge 1.json " + second);
    EXPECT_EQ(run.status, 2) << second;
    EXPECT_TRUE(run.says(cause)) << run;
  }
}

TEST_F(Merge, RefusesShardsBetweenWhichAHeaderChanged) {
  write("sum.c", "#include \"body.h\"\n");
  write("body.h", c_sum());
  run_shard("submit p sum.c", "1/2", "1.json");
  write("body.h", c_wrong_sum());
  run_shard("submit p sum.c", "2/2", "2.json");

  EXPECT_TRUE(judge("merge 1.json 2.json").says("another run"));
}

TEST_F(Merge, GnuParallelRetriesAShardThatIsKilled) {
  write_script("flaky", R"(#!/bin/bash
if [[ $* == *2/3* ]] && mkdir killed 2>/dev/null; then echo '{"version"'; kill -KILL $$; fi
exec judge "$@"
)");
  const Finished run = shell(shell_quote((source_root() / "tools/spread").string()) +
                             " --shards 3 --judge ./flaky --out parts --merge --json -- " + contest_);

  EXPECT_TRUE(fs::exists(path() / "killed"));
  EXPECT_EQ(run.status, 1) << run;
  EXPECT_EQ(without_measures(nlohmann::json::parse(run.out)), without_measures(report(contest_)));
  EXPECT_NE(read("parts/jobs.log").find("Exitval"), std::string::npos);
}

}  // namespace
}  // namespace judge::test
