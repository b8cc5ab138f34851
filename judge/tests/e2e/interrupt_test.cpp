#include <gtest/gtest.h>

#include <csignal>
#include <random>
#include <thread>

#include "tests/processes.hpp"
#include "tests/programs.hpp"
#include "tests/workspace.hpp"

namespace judge::test {
namespace {

class Interrupt : public testing::Test, public Workspace {
 protected:
  Interrupt() : cache_(use_private_cache()) {
    environment["TMPDIR"] = path() / "temp";
    fs::create_directory(path() / "temp");
  }

  /// Starts four looping solutions with more queued, and sends the judge a signal.
  Finished interrupted_by(int signal) {
    write("burn.c", c_burn());
    for (int i = 0; i < 8; ++i) add_case(std::to_string(i), "50000\n", "done\n");
    EXPECT_EQ(judge("run burn.c", "0").status, 0);
    Child child = start("submit burn.c -j 4 --time-limit 55s --json");
    EXPECT_TRUE(await_process_count(cache_.string(), 4));
    child.signal(signal);
    return child.finish();
  }

  void write_generated_problem() const {
    write("p/problem.yaml", "input_format: 'a b: -100..100'\nreference: sum.c\n");
    write("p/solutions/sum.c", c_sum());
    write("p/gen.c", c_main(R"(printf("%s ", argv[1]); fflush(stdout); usleep(2000); puts("-7");)"));
    write("p/testcases/a.yaml",
          "cases:\n  - generate: {command: '../gen.c {seed}', count: 6}\n  - generate: {count: 6}\n");
    write("echo.c", c_echo());
  }

  const fs::path cache_;
};

TEST_F(Interrupt, CtrlCLeavesNoProcessAndNoFolder) {
  const Finished run = interrupted_by(SIGINT);

  EXPECT_EQ(run.status, 130);
  EXPECT_EQ(nlohmann::json::parse(run.out)["error"]["message"], "interrupted");
  EXPECT_EQ(count_processes_naming(cache_.string()), 0);
  EXPECT_TRUE(fs::is_empty(path() / "temp"));
}

TEST_F(Interrupt, CtrlBackslashIsNoDeathBySignal) { EXPECT_EQ(interrupted_by(SIGQUIT).status, 130); }

TEST_F(Interrupt, CtrlCEndsEvenWorkThatTakesNoNoticeOfIt) {
  // Nobody reads the output, so the judge is held up in a write.
  const Finished run = shell(
      "mkfifo out; echo 'print(1)' > a.py; echo 1 > 1.in; exec 3<>out; head -c 65536 /dev/zero >&3\n"
      "timeout --preserve-status -s INT -k 20 1 judge submit a.py >out");
  EXPECT_EQ(run.status, 130) << run;
}

TEST_F(Interrupt, TheEndOfTheJudgesOwnCpuTimeIsAMessageAndAReport) {
  const Finished run = interrupted_by(SIGXCPU);
  EXPECT_EQ(run.status, 2);
  EXPECT_TRUE(run.says("ulimit -t")) << run;
  EXPECT_EQ(nlohmann::json::parse(run.out)["ok"], false);
  EXPECT_TRUE(await_process_count(cache_.string(), 0));
}

TEST_F(Interrupt, SolutionsDoNotOutliveAKilledJudge) {
  EXPECT_EQ(interrupted_by(SIGKILL).status, 128 + SIGKILL);
  EXPECT_TRUE(await_process_count(cache_.string(), 0));
}

TEST_F(Interrupt, AtAnyMomentLeavesFilesWholeAndTheNextRunRight) {
  write_generated_problem();
  const auto started = Clock::now();
  ASSERT_EQ(judge("verify p --update").status, 0);
  const Duration whole_run = time_since(started);
  const std::string lock = read("p/testcases/answers.lock");

  std::mt19937 random(5);
  for (int trial = 0; trial < 12; ++trial) {
    remove_tree(cache_);
    fs::remove(path() / "p/testcases/answers.lock");
    Child child = start("verify p --update");
    std::this_thread::sleep_for(whole_run * (random() % 100) / 100);
    child.signal(trial % 2 == 0 ? SIGKILL : SIGINT);
    child.finish();

    if (fs::exists(path() / "p/testcases/answers.lock")) {
      EXPECT_EQ(read("p/testcases/answers.lock"), lock);
    }
    const Finished next = judge("verify p --update");
    ASSERT_EQ(next.status, 0) << next;
    ASSERT_EQ(read("p/testcases/answers.lock"), lock);
  }
}

TEST_F(Interrupt, ADamagedCacheChangesNoVerdict) {
  write_generated_problem();
  ASSERT_EQ(judge("submit p sum.c").status, 0);
  for (const std::string damage : {"truncate -s 2", "shred -n 1 --exact", "truncate -s 0"}) {
    ASSERT_EQ(shell("chmod -R u+w \"$JUDGE_CACHE_DIR\"; find \"$JUDGE_CACHE_DIR\" -type f -exec " + damage +
                    " {} +")
                  .status,
              0);
    const auto json = report("submit p sum.c echo.c");
    EXPECT_EQ(json["results"][0]["verdict"], "AC") << damage;
    EXPECT_EQ(json["results"][1]["verdict"], "WA") << damage;
  }
}

TEST_F(Interrupt, JudgesThatShareAColdCacheAllGetItRight) {
  write_generated_problem();
  Child first = start("submit p sum.c");
  Child second = start("submit p sum.c");
  Child third = start("submit p echo.c");

  EXPECT_EQ(first.finish().status, 0);
  EXPECT_EQ(second.finish().status, 0);
  EXPECT_EQ(third.finish().status, 1);
}

TEST_F(Interrupt, AnAnswerMadeForAnOlderInputIsFlaggedAndNoVerdictIsReused) {
  write_generated_problem();
  write("p/testcases/1.in", "1 2\n");
  write("p/testcases/1.ans", "3\n");
  ASSERT_EQ(judge("verify p --update").status, 0);

  write("p/testcases/1.in", "2 2\n");
  const Finished stale = judge("submit p sum.c");
  EXPECT_EQ(stale.status, 1);
  EXPECT_TRUE(stale.says("stale")) << stale;
  write("p/testcases/1.ans", "4\n");
  EXPECT_EQ(judge("submit p sum.c").status, 0);
}

}  // namespace
}  // namespace judge::test
