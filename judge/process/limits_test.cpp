#include <sched.h>

#include "process/fixtures/running.hpp"

namespace judge::process {
namespace {

constexpr Limits memory_of(std::uint64_t mebibytes) { return {.memory = ByteSize::mebibytes(mebibytes)}; }
double mebibytes_in(ByteSize size) { return static_cast<double>(size.bytes) / (1 << 20); }

using Measuring = Running;

TEST_F(Measuring, CpuTimeIsTrue) {
  const Result result = run(subject({"spin-and-tell", "500"}));
  // Starting and ending take what they take, so the figure is held against the program's own last reading.
  const double own_reading = std::stod(result.output.text());
  EXPECT_GE(own_reading, 0.5);
  EXPECT_GE(seconds_in(result.cpu_time), own_reading - 0.001);
  EXPECT_LT(seconds_in(result.cpu_time), own_reading * 1.5);
  EXPECT_GE(seconds_in(result.wall_time), 0.49);
}

TEST_F(Measuring, PeakMemoryIsTrue) {
  EXPECT_NEAR(mebibytes_in(run(subject({"touch", "200", "200"})).peak_memory), 200, 6);
}

TEST_F(Measuring, TheJudgesOwnMemoryIsNotCharged) {
  const std::string ballast(100 << 20, 'x');
  EXPECT_LT(mebibytes_in(run(subject({"exit", "0"})).peak_memory), 4);
  EXPECT_EQ(ballast.back(), 'x');
}

TEST_F(Measuring, ReservedMemoryAndSharedPagesAreNotCharged) {
  EXPECT_TRUE(run(subject({"touch", "400", "1"}), memory_of(64)).succeeded());
  EXPECT_TRUE(run(subject({"children-share", "30"}), memory_of(64)).succeeded());
}

TEST_F(Measuring, TheStackMayUseAllTheMemory) {
  EXPECT_TRUE(run(subject({"recurse", "1000000"}), memory_of(256)).succeeded());
  const Result endless = run(subject({"recurse", "2000000"}), memory_of(32));
  EXPECT_TRUE(endless.ending == Ending::memory_limit || endless.signal == SIGSEGV);
}

TEST_F(Measuring, EachLimitEndsTheRunWithOrWithoutTheSandbox) {
  const Limits brief{.cpu_time = 100ms, .wall_time = 20s};
  const Limits terse{.output = ByteSize::kibibytes(100)};
  const std::vector<std::tuple<std::vector<std::string>, Limits, Ending>> table = {
      {{"spin", "30000"}, brief, Ending::cpu_limit},
      {{"thread-spins", "30000"}, brief, Ending::cpu_limit},
      {{"children-spin", "70"}, brief, Ending::cpu_limit},
      {{"children-spin-unwaited", "30000"}, brief, Ending::cpu_limit},
      {{"sleep", "30000"}, {.wall_time = 100ms}, Ending::idle},
      {{"touch", "40", "40"}, memory_of(32), Ending::memory_limit},
      {{"hold", "40"}, memory_of(32), Ending::memory_limit},
      {{"thread-holds", "40"}, memory_of(32), Ending::memory_limit},
      {{"children-hold", "15"}, memory_of(32), Ending::memory_limit},
      {{"emit", "1", "100"}, terse, Ending::exited},
      {{"emit", "1", "101"}, terse, Ending::output_limit},
      {{"emit-stubbornly", "101"}, terse, Ending::output_limit},
      {{"children-sleep", "7"}, {.processes = 8}, Ending::exited},
      {{"children-sleep", "20"}, {.processes = 8}, Ending::process_limit},
  };
  for (const auto& [words, limits, expected] : table) {
    for (const Command& command : {subject(words), unconfined(subject(words))}) {
      const Result result = run(command, limits);
      EXPECT_EQ(result.ending, expected)
          << words[0] << ' ' << words.back() << ": " << describe_ending(result);
      EXPECT_LT(result.wall_time, 30s) << words[0] << " was left to end by itself";
    }
  }
}

TEST_F(Measuring, TheOutputLimitAlsoHoldsForFiles) {
  const Result result = run(shell("exec head -c 2000 /dev/zero > file"), {.output = ByteSize::kibibytes(1)});
  EXPECT_EQ(result.ending, Ending::output_limit);
}

TEST_F(Measuring, MuchStandardErrorIsNoFailureAndKeepsBothEnds) {
  Command command = shell("echo first >&2; head -c 20000000 /dev/zero >&2; echo last >&2");
  const Result result = run(command, {.output = ByteSize::kibibytes(1)});
  EXPECT_TRUE(result.succeeded());
  EXPECT_TRUE(result.errors.starts_with("first\n"));
  EXPECT_TRUE(result.errors.ends_with("last\n"));
  EXPECT_NE(result.errors.find("[19934475 bytes left out]"), std::string::npos);
  EXPECT_LT(result.errors.size(), 66000U);
}

TEST_F(Measuring, NoDescendantOutlivesTheRun) {
  for (const Command& command : {subject({"detach"}), shell("sleep 40 & echo $!")}) {
    EXPECT_FALSE(process_exists(output_of(command)));
    EXPECT_FALSE(process_exists(output_of(unconfined(command))));
  }
  const Result looping = run(shell("sleep 40 & echo $!; while :; do :; done"), {.cpu_time = 50ms});
  EXPECT_EQ(looping.ending, Ending::cpu_limit);
  EXPECT_FALSE(process_exists(looping.output.text()));
}

TEST_F(Measuring, WaitingForACoreIsNotIdleness) {
  std::vector<Result> results(8);
  cpu_set_t one_core;
  CPU_ZERO(&one_core);
  CPU_SET(::sched_getcpu(), &one_core);
  std::vector<std::thread> workers;
  workers.reserve(results.size());
  for (Result& result : results) {
    workers.emplace_back([&] {
      ::sched_setaffinity(0, sizeof one_core, &one_core);
      result = Runner(cancellation).run(subject({"thread-spins", "100"}), {.wall_time = 400ms});
    });
  }
  for (std::thread& worker : workers) worker.join();
  for (const Result& result : results) EXPECT_TRUE(result.succeeded()) << describe_ending(result);
}

}  // namespace
}  // namespace judge::process
