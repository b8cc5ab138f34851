#include "process/features.hpp"
#include "process/fixtures/running.hpp"

namespace judge::process {
namespace {

class WarmRunning : public Running {
 protected:
  static Command native(std::vector<std::string> words) {
    Command command = subject(std::move(words));
    command.warm_start = WarmStart::native;
    return command;
  }

  Command python(const std::string& source) {
    const fs::path script = scratch.write("script" + std::to_string(++scripts_) + ".py", source);
    return {.argv = {"/usr/bin/python3", script},
            .confinement = Confinement{.readable = {scratch.path()}},
            .warm_start = WarmStart::python};
  }

  Result run_warm(Command command, const std::string& input = {}, const Limits& limits = {}) {
    command.input = Blob(input);
    Result result = run(command, limits);
    EXPECT_TRUE(result.warm) << result.errors;
    return result;
  }

 private:
  int scripts_ = 0;
};

TEST_F(WarmRunning, EachRunHasFreshGlobalsAndRunsItsInitialisers) {
  Command command = native({});
  command.environment = {"READ_EARLY=1"};
  for (const std::string number : {"5", "6", "7"}) {
    EXPECT_EQ(run_warm(command, number).output.text(), "1 " + number + "\n");
  }
  command.input = Blob::of_file(scratch.write("case.in", "8"));
  EXPECT_EQ(output_of(command), "1 8\n");
}

TEST_F(WarmRunning, EndingsAndFiguresAreThoseOfTheOneRun) {
  const Limits limits{.cpu_time = 150ms,
                      .wall_time = 300ms,
                      .memory = ByteSize::mebibytes(32),
                      .output = ByteSize::kibibytes(10),
                      .processes = 4};
  const std::vector<std::pair<std::vector<std::string>, std::string>> table = {
      {{"exit", "3"}, "exit code 3"},
      {{"raise", "6"}, "SIGABRT"},
      {{"thread-spins", "60"}, "exit code 0"},
      {{"spin", "30000"}, "time limit"},
      {{"sleep", "30000"}, "idle"},
      {{"hold", "40"}, "memory limit"},
      {{"emit", "1", "11"}, "output limit"},
      {{"children-sleep", "10"}, "too many processes"}};
  for (const auto& [words, ending] : table) {
    for (int round = 0; round < 3; ++round) {
      EXPECT_THAT(describe_ending(run_warm(native(words), "", limits)), HasSubstr(ending)) << words[0];
    }
  }
}

TEST_F(WarmRunning, TheSandboxHoldsAndNothingIsLeftOver) {
  const fs::path answer = scratch.write("answer", "42");
  for (int round = 0; round < 2; ++round) {
    if (sandbox_warning().empty()) {
      EXPECT_EQ(run_warm(native({"read", answer})).exit_code, 1);
    }
    EXPECT_EQ(run_warm(native({"descriptors"})).output.text(), "0 1 2 ");
    EXPECT_FALSE(process_exists(run_warm(native({"detach"})).output.text()));
  }
}

TEST_F(WarmRunning, AProgramWithoutTheStubStartsInTheOrdinaryWay) {
  for (const std::string input : {"a", "b"}) {
    const Result result = run({.argv = {"cat"}, .input = Blob(input), .warm_start = WarmStart::native});
    EXPECT_EQ(result.output.text(), input);
    EXPECT_FALSE(result.warm);
  }
}

TEST_F(WarmRunning, ARunThatLosesItsServerIsRepeated) {
  const Command command = python(
      "import os, sys\nif '__judge_server__' in sys.modules: os.kill(os.getppid(), 9); "
      "os._exit(1)\nprint(1)");
  const Result result = run(command);
  EXPECT_EQ(result.output.text(), "1\n");
  EXPECT_FALSE(result.warm);
}

TEST_F(WarmRunning, PythonBehavesAsWhenStartedCold) {
  scratch.write("helper.py", "seen = []");
  const std::array sources = {
      "import math\nmath.seen = getattr(math, 'seen', 0) + 1\nprint(math.seen, input(), __name__)",
      "import helper, sys\nhelper.seen.append(sys.stdin.read())\nprint(helper.seen, sys.argv, __file__)",
      "out = open(1, 'w')\ndef main(): out.write(open(0).read())\nmain()",
      "import threading, time\ndef main(): time.sleep(0.01); "
      "print(input())\nthreading.Thread(target=main).start()",
      "import atexit, io, os, sys\nsys.stdout = kept = io.StringIO()\nprint(input())\n"
      "atexit.register(lambda: os.write(1, kept.getvalue().encode()))",
      "import sys\nprint(input())\nsys.stdout.close()",
      "import os\nprint(os.listdir(), sorted(os.environ))\nopen('mess', 'w')",
      "print(input())\nexit()",
      "print(input())\nraise SystemExit(3)",
      "print(input())\n1 / 0"};
  for (const char* source : sources) {
    const Command command = python(source);
    Command cold = command;
    cold.warm_start = WarmStart::none;
    cold.input = Blob("second\n");
    const Result expected = run(cold);
    run_warm(command, "the first\n");
    const Result actual = run_warm(command, "second\n");
    EXPECT_EQ(actual.output.text(), expected.output.text()) << source;
    EXPECT_EQ(describe_ending(actual), describe_ending(expected)) << source << actual.errors;
  }
}

TEST_F(WarmRunning, AScriptThatIsSavedAnewIsLoadedAnew) {
  const Command command = python("print(1)");
  fs::last_write_time(command.argv[1], fs::file_time_type::clock::now() - 1h);
  run_warm(command);
  write_file(command.argv[1], "print(2)");
  EXPECT_EQ(run_warm(command).output.text(), "2\n");
}

TEST_F(WarmRunning, TracedPythonCountsTheSameBranchesWarmOrColdAndAfterACrash) {
  Command command = python(
      "def f(n):\n  'doc'\n  return sum(i for i in range(n)) if n > 2 or n < 0 else 1 // n\n"
      "print(f(int(input())), f.__doc__)");
  command.tracing = Tracing::python;
  const Result small = run_warm(command, "1");
  const Result large = run_warm(command, "1000");
  EXPECT_EQ(large.output.text(), "499500 doc\n");
  EXPECT_EQ(small.coverage.work, 3U);
  EXPECT_EQ(large.coverage.work, 1002U);
  EXPECT_EQ(run_warm(command, "0").coverage.branches, small.coverage.branches);

  command.warm_start = WarmStart::none;
  command.input = Blob("1000");
  EXPECT_EQ(run(command).coverage.branches, large.coverage.branches);
}

TEST_F(WarmRunning, AServersStartIsNotChargedToTheFirstRun) {
  std::string source = "print(7)\ndef unused(n):\n";
  for (int line = 0; line < 3000; ++line) source += "  if n: n = 1\n";
  Command command = python(source);
  command.tracing = Tracing::python;
  const Result result = run_warm(command, "", {.cpu_time = 100ms});
  EXPECT_EQ(result.ending, Ending::exited);
  EXPECT_EQ(result.output.text(), "7\n");
}

TEST_F(WarmRunning, PythonDrawsNewRandomNumbersEachTime) {
  const Command command = python("import random\nprint(random.getrandbits(64))");
  EXPECT_NE(run_warm(command).output.text(), run_warm(command).output.text());
}

}  // namespace
}  // namespace judge::process
