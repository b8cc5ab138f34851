#include <sched.h>

#include "process/fixtures/running.hpp"

namespace judge::process {
namespace {

class Interacting : public Running {
 protected:
  InteractionResult play(const std::string& solution, const std::string& interactor,
                         const Limits& limits = {}) {
    return runner.interact(
        {.solution = shell(solution), .solution_limits = limits, .interactor = shell(interactor)});
  }

  static std::string transcript(const InteractionResult& result) {
    std::string text;
    for (const Utterance& said : result.dialogue)
      text += (said.speaker == Side::solution ? "> " : "< ") + said.text;
    return text;
  }
};

TEST_F(Interacting, CarriesADialogueAndGivesEachSideItsOwnFolder) {
  Interaction interaction{.solution = shell("read n; echo $((n + 1)); read reply; ls >&2"),
                          .interactor = shell("cat secret; read guess; echo $guess > note; echo ok; exit 42"),
                          .accepting_codes = {42}};
  interaction.interactor.files = {{"secret", Blob("7\n")}};
  interaction.interactor.collect = {"note"};
  const InteractionResult result = runner.interact(interaction);
  EXPECT_TRUE(result.solution.succeeded());
  EXPECT_EQ(result.solution.errors, "");
  EXPECT_EQ(result.interactor.exit_code, 42);
  EXPECT_EQ(result.interactor.files.at("note").text(), "8\n");
  EXPECT_EQ(transcript(result), "< 7\n> 8\n< ok\n");
  EXPECT_FALSE(result.dialogue_clipped);
}

TEST_F(Interacting, ARejectionAlwaysComesBeforeTheFailureThatItCauses) {
  const std::array solutions = {"echo bad; read reply; kill -SEGV $$",
                                "echo bad; read reply; while :; do :; done", "echo bad; kill -SEGV $$"};
  for (int round = 0; round < 100; ++round) {
    const InteractionResult result =
        play(solutions.at(round % 3), round % 2 == 0 ? "read guess; exit 1" : "read guess; echo -1; exit 1");
    ASSERT_EQ(result.first, Side::interactor) << round;
    ASSERT_EQ(result.interactor.exit_code, 1) << round;
  }
}

TEST_F(Interacting, ARejectionComesFirstThoughTheInteractorSleepsOnIt) {
  const InteractionResult result = play("echo bad; exit 3", "read guess; sleep 0.3; exit 1");
  EXPECT_EQ(result.first, Side::interactor);
  EXPECT_EQ(result.interactor.exit_code, 1);
}

TEST_F(Interacting, AnInteractorsLongSleepIsItsOwn) {
  EXPECT_TRUE(play("read n", "sleep 0.8; echo 5", {.wall_time = 400ms}).solution.succeeded());
}

TEST_F(Interacting, WhatComesAfterTheSolutionsEndIsNoPartOfTheDialogue) {
  const InteractionResult result = play("read n", "read guess; echo 9", {.wall_time = 100ms});
  EXPECT_EQ(result.solution.ending, Ending::idle);
  EXPECT_EQ(transcript(result), "");
  EXPECT_EQ(result.undelivered, "9\n");
}

TEST_F(Interacting, ACrashAlwaysComesBeforeTheRejectionThatItCauses) {
  for (int round = 0; round < 100; ++round) {
    const InteractionResult result = play("kill -SEGV $$", "echo 5; read guess || exit 1");
    ASSERT_EQ(result.first, Side::solution) << round;
    ASSERT_EQ(result.solution.signal, SIGSEGV) << round;
    ASSERT_EQ(result.interactor.exit_code, 1) << round;
  }
}

TEST_F(Interacting, WhenBothWaitTheSolutionIsIdle) {
  const InteractionResult result =
      play("read n; read reply", "echo 5; read guess || exit 1", {.wall_time = 200ms});
  EXPECT_EQ(result.first, Side::solution);
  EXPECT_EQ(result.solution.ending, Ending::idle);
  EXPECT_EQ(transcript(result), "< 5\n");
}

TEST_F(Interacting, ASolutionThatNeverReadsIsEnded) {
  const InteractionResult result = play("exec yes 1", "exec cat", {.wall_time = 200ms});
  EXPECT_EQ(result.first, Side::solution);
  EXPECT_EQ(result.solution.ending, Ending::idle);
  EXPECT_TRUE(result.dialogue_clipped);
  EXPECT_LT(transcript(result).size(), 5000U);
}

TEST_F(Interacting, TheOutputLimitHolds) {
  const Limits limits{.output = ByteSize::kibibytes(100)};
  EXPECT_EQ(play("exec yes 1", "cat > /dev/null", limits).solution.ending, Ending::output_limit);
  EXPECT_EQ(play("exec head -c 102401 /dev/zero", "cat > /dev/null", limits).solution.ending,
            Ending::output_limit);
}

TEST_F(Interacting, AnInteractorMeetsNoBrokenPipe) {
  const InteractionResult result = play("true", "read guess; head -c 200000 /dev/zero && exit 1");
  EXPECT_TRUE(result.solution.succeeded());
  EXPECT_EQ(result.interactor.exit_code, 1);

  const InteractionResult endless = play("true", "exec yes");
  EXPECT_EQ(endless.first, Side::solution);
  EXPECT_EQ(endless.interactor.ending, Ending::stopped);
}

TEST_F(Interacting, AnInteractorThatCrashesIsFirstAndStopsTheSolution) {
  const InteractionResult result = play("echo 1; read reply; exit 3", "read guess; kill -SEGV $$");
  EXPECT_EQ(result.first, Side::interactor);
  EXPECT_EQ(result.interactor.signal, SIGSEGV);
  EXPECT_EQ(result.solution.ending, Ending::stopped);
}

TEST_F(Interacting, AnAcceptedSolutionRunsToItsOwnEnd) {
  const InteractionResult result = play("echo 1; cat; echo more; exit 3", "read guess");
  EXPECT_TRUE(result.interactor.succeeded());
  EXPECT_EQ(result.solution.exit_code, 3);
}

TEST_F(Interacting, ASideMayCloseItsOutputAndGoOn) {
  const InteractionResult result = play("wc -l", "seq 3; exec >&-; read count; test $count = 3");
  EXPECT_TRUE(result.solution.succeeded());
  EXPECT_TRUE(result.interactor.succeeded());
}

TEST_F(Interacting, ASlowInteractorOrALongDialogueIsNotTheSolutionsIdleness) {
  const InteractionResult slow = runner.interact({.solution = shell("cat"),
                                                  .solution_limits = {.wall_time = 150ms},
                                                  .interactor = subject({"spin", "400"})});
  EXPECT_TRUE(slow.solution.succeeded()) << describe_ending(slow.solution);

  const InteractionResult chatty =
      play("exec cat", "for i in $(seq 3000); do echo $i; read reply; done", {.wall_time = 300ms});
  EXPECT_TRUE(chatty.solution.succeeded()) << describe_ending(chatty.solution);
  EXPECT_TRUE(transcript(chatty).ends_with("< 3000\n> 3000\n"));
}

TEST_F(Interacting, ALivelyDialogueMovesToOneCoreAndTheWorkerComesBack) {
  const auto own_cores = [] {
    cpu_set_t cores;
    ::sched_getaffinity(0, sizeof cores, &cores);
    return CPU_COUNT(&cores);
  };
  const int before = own_cores();
  const InteractionResult result =
      play("cat; until [ $(nproc) = 1 ]; do :; done", "for i in $(seq 300); do echo $i; read reply; done");
  EXPECT_TRUE(result.solution.succeeded()) << describe_ending(result.solution);
  EXPECT_EQ(own_cores(), before);
}

TEST_F(Interacting, AnInteractorThatHangsIsEnded) {
  const InteractionResult result = runner.interact({.solution = shell("true"),
                                                    .interactor = shell("sleep 40"),
                                                    .interactor_limits = {.wall_time = 100ms}});
  EXPECT_EQ(result.interactor.ending, Ending::idle);
}

TEST_F(Interacting, ASideThatCannotStartIsReported) {
  const InteractionResult result =
      runner.interact({.solution = shell("cat"), .interactor = {.argv = {"no-such-program"}}});
  EXPECT_EQ(result.first, Side::interactor);
  EXPECT_EQ(result.interactor.ending, Ending::not_started);
}

}  // namespace
}  // namespace judge::process
