#include "process/machine.hpp"

#include "process/fixtures/running.hpp"

namespace judge::process {
namespace {

constexpr ByteSize roomy = ByteSize::mebibytes(16384);

/// The cause that is named, or nothing if the run's ending stands.
std::string blame(const Machine& machine, const Result& result, const Limits& limits = {}) {
  try {
    rule_out_machine({}, limits, result, machine);
    return "";
  } catch (const Error& error) {
    return error.what();
  }
}

Result killed_by(int signal) { return {.ending = Ending::signalled, .signal = signal}; }
Result failed_with(std::string errors) { return {.exit_code = 1, .errors = std::move(errors)}; }

TEST(Machine, IsBlamedForWhatItsLimitsExplain) {
  const ByteSize small = ByteSize::mebibytes(8);
  Result spent = killed_by(SIGKILL);
  spent.cpu_time = 1s;
  const std::vector<std::tuple<Machine, Result, std::string>> table = {
      {{.memory = roomy, .stack = small}, killed_by(SIGSEGV), "ulimit -s holds the stack to 8 MiB"},
      {{.memory = roomy, .address_space = small}, failed_with("MemoryError"), "ulimit -v"},
      {{.memory = roomy, .data = small}, killed_by(SIGABRT), "ulimit -d"},
      {{.memory = roomy, .file_size = ByteSize{3}}, {.output = Blob("abc")}, "ulimit -f"},
      {{.memory = roomy, .cpu_time = 1s}, spent, "ulimit -t"},
      {{.memory = roomy, .open_files = 20}, failed_with("Too many open files"), "ulimit -n"},
      {{.memory = roomy, .processes = 20}, failed_with("can't start new thread"), "ulimit -u"},
      {{.memory = ByteSize::mebibytes(512)}, {.ending = Ending::memory_limit}, "has 512 MiB of memory"}};
  for (const auto& [machine, result, cause] : table) {
    EXPECT_THAT(blame(machine, result), HasSubstr(cause));
    EXPECT_THAT(limits_in_the_way(machine), testing::ElementsAre(HasSubstr(cause)));
    EXPECT_EQ(blame({.memory = roomy}, result), "") << cause;
    EXPECT_EQ(blame(machine, {}), "") << cause;
    EXPECT_EQ(blame(machine, failed_with("IndexError")), "") << cause;
    EXPECT_EQ(blame(machine, {.ending = Ending::cpu_limit}), "") << cause;
  }
  EXPECT_EQ(blame({.memory = roomy, .stack = ByteSize::mebibytes(512)}, killed_by(SIGSEGV)), "");
}

TEST(Machine, OfTwoGibibytesGivesCompilersAStackThatItCanReserve) {
  const Machine machine{.memory = ByteSize::mebibytes(2048)};
  EXPECT_EQ(largest_stack(machine), ByteSize::mebibytes(1024));
  EXPECT_EQ(blame(machine, failed_with("a.cpp:1: error"), {.memory = ByteSize::mebibytes(3072)}), "");
}

TEST(Machine, HasNoMoreMemoryThanItsContainerAllows) {
  const test::Scratch mount;
  mount.write("a/b/memory.max", "max\n");
  mount.write("a/memory.max", "2000\n");
  mount.write("memory/memory.limit_in_bytes", "3000\n");
  EXPECT_EQ(memory_of_control_group("0::/a/b\n", mount.path()), ByteSize{2000});
  EXPECT_EQ(memory_of_control_group("4:memory:/docker/x\n3:cpu:/a\n0::/\n", mount.path()), ByteSize{3000});
  EXPECT_EQ(memory_of_control_group("0::/\n", mount.path()), std::nullopt);
}

TEST_F(Running, ThreadsStartUnderAMemoryLimitAboveTheMachines) {
  const Result result = run(subject({"thread-spins", "1"}), {.memory = {4 * this_machine().memory.bytes}});
  EXPECT_TRUE(result.succeeded()) << result.errors;
}

TEST_F(Running, AnInputThatChangesDuringTheRunIsAnError) {
  const fs::path file = scratch.write("1.in", "5\n");
  Command command = unconfined(shell("echo 77 > " + file.string()));
  command.input = Blob::of_file(file);
  EXPECT_THAT(test::error_of([&] { run(command); }).what(), HasSubstr("1.in changed"));
}

}  // namespace
}  // namespace judge::process
