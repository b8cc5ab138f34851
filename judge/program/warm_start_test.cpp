#include "program/warm_start.hpp"

#include <gtest/gtest.h>

#include "process/which.hpp"
#include "program/builder.hpp"
#include "tests/support/scratch.hpp"

namespace judge::program {
namespace {

class WarmStart : public testing::Test, public test::Scratch {
 protected:
  process::Command command_for(const std::string& name, std::string_view source,
                               const BuildOptions& options = {}) {
    const Build build = builder_.build(runner_, {write(name, source)}, options);
    if (!build.program) throw std::runtime_error(build.log);
    process::Command command = build.program->command(limits_.memory);
    allow_warm_start(runner_, cache_, builder_, *build.program, command);
    return command;
  }

  process::Result run(process::Command command, const std::string& input) {
    command.input = Blob(input);
    return runner_.run(command, limits_);
  }

  /// Each input is run twice warm, so that it also meets what any other has left behind.
  void expect_warm_as_cold(const process::Command& command, const std::vector<std::string>& inputs) {
    process::Command cold = command;
    cold.warm_start = process::WarmStart::none;
    for (const std::string& input : inputs) run(command, input);
    for (const std::string& input : inputs) {
      const process::Result expected = run(cold, input);
      const process::Result actual = run(command, input);
      EXPECT_TRUE(actual.warm) << input << actual.errors;
      EXPECT_EQ(actual.output.text(), expected.output.text()) << input << actual.errors;
      EXPECT_EQ(describe_ending(actual), describe_ending(expected)) << input << actual.errors;
    }
  }

  process::Limits limits_{.cpu_time = std::chrono::seconds(30)};

 private:
  Cancellation cancellation_;
  process::Runner runner_{cancellation_};
  Cache cache_{install_prefix() / "test-cache"};
  Builder builder_{{}, cache_, {}};
};

TEST_F(WarmStart, TheStreamsOfCppBehaveAsWhenStartedCold) {
  expect_warm_as_cold(command_for("a.cpp", R"(#include <iostream>
int main() {
  std::ios::sync_with_stdio(false);
  int n = -1;
  std::cin >> n;
  std::cout << n << ' ' << std::hex << n << '\n';
})"),
                      {"26", "word", ""});
}

TEST_F(WarmStart, NoMemoryOfCKeepsAnythingOfAnEarlierRun) {
  // A large initialised array is too much to put back, so that program is forked.
  for (const std::string data_size : {"100", "2000000"}) {
    expect_warm_as_cold(command_for("a.c", "#define DATA_SIZE " + data_size + R"(
#include <fenv.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
char data[DATA_SIZE] = {1}, before[100], large[3000000], after[100];
_Thread_local char own[100];
extern char _end[];
void use(const char* name, volatile char* bytes, int size) {
  int sum = 0;
  for (int at = 0; at < size; at += 61) sum += bytes[at]++;
  printf("%s %d\n", name, sum);
}
void use_stack(void) {
  char deep[400000];
  use("stack", deep, 390000);
}
int main(void) {
  int act = getchar();
  use("data", data, DATA_SIZE), use("before", before, 100), use("large", large, 3000000);
  use("after", after, 100), use("own", own, 100), use_stack();
  for (int turn = 0; turn < 5; ++turn) use("heap", calloc(100000, 1), 100000);
  use("rest of the page", _end, -(unsigned long)_end % 4096);
  use("mapped", calloc(1000000, 1), 1000000);
  char* fixed = mmap((void*)0x10000000000, 100, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  printf("%d %d %d %d\n", fixed == (char*)0x10000000000, rand(), fegetround(), signal(SIGINT, SIG_IGN) == SIG_IGN);
  fesetround(FE_UPWARD);
  if (act == 'a') abort();
  if (act == 's') *fixed = 1;
  if (act == 'q') _Exit(3);
})"),
                        {"plain", "abort", "segmentation fault", "quit"});
  }
}

TEST_F(WarmStart, CCrashesFarBeyondALargeArray) {
  for (const std::string data_size : {"100", "2000000"}) {
    const process::Command command = command_for("a.c", "char data[" + data_size + R"(] = {1};
#include <stdlib.h>
int main(void) {
  volatile int* counts = calloc(100000, sizeof(int));
  return counts[200000 + data[0]] = 0;
})");
    const process::Result result = run(command, "");
    EXPECT_TRUE(result.warm);
    EXPECT_FALSE(result.succeeded()) << data_size;
  }
}

TEST_F(WarmStart, ThePeakMemoryOfCIsThatOfTheOneRun) {
  const process::Command command = command_for("a.c", R"(#include <stdio.h>
volatile char bytes[50 << 20];
int main(void) {
  if (getchar() == 'l') for (int at = 0; at < sizeof bytes; at += 4096) bytes[at] = 1;
})");
  for (int round = 0; round < 2; ++round) {
    EXPECT_GT(run(command, "large").peak_memory, ByteSize::mebibytes(45));
    const process::Result small = run(command, "small");
    EXPECT_TRUE(small.warm);
    EXPECT_LT(small.peak_memory, ByteSize::mebibytes(20));
  }
}

TEST_F(WarmStart, JavaBehavesAsWhenStartedCold) {
  if (!process::which("javac")) GTEST_SKIP() << "no javac";
  const process::Command command = command_for("Main.java", R"(import java.io.*;
class Main {
  static int runs;
  static final long LARGE = 1L << 40;
  public static void main(String[] arguments) throws Exception {
    String act = new BufferedReader(new FileReader(FileDescriptor.in)).readLine();
    System.out.println(++runs + act + LARGE + System.getProperty("seen"));
    System.setProperty("seen", "yes");
    if (act.equals("exit")) try { System.exit(3); } finally { System.out.println("too late"); }
    if (act.equals("throw")) throw new IOException();
    if (act.equals("spin")) for (long end = System.nanoTime() + 50_000_000_000L; System.nanoTime() < end;);
    if (act.equals("halt")) Runtime.getRuntime().halt(4);
    new Thread(null, () -> {
      try (PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out))) { out.println("thread"); }
    }, "", 1 << 26).start();
  }
})");
  expect_warm_as_cold(command, {"plain", "exit", "throw"});
  const process::Limits roomy = std::exchange(limits_, {.cpu_time = std::chrono::milliseconds(300)});
  EXPECT_EQ(run(command, "spin").ending, process::Ending::cpu_limit);
  limits_ = roomy;
  const process::Result halted = run(command, "halt");
  EXPECT_FALSE(halted.warm);
  EXPECT_EQ(halted.exit_code, 4);
}

TEST_F(WarmStart, CSharpBehavesAsWhenStartedCold) {
  if (!process::which("mcs") && !process::which("dotnet")) GTEST_SKIP() << "neither mcs nor dotnet";
  const process::Command command = command_for("a.cs", R"(using System;
using System.IO;
class A {
  static int runs;
  static byte[] kept;
  static int Main() {
    string act = Console.ReadLine();
    Console.WriteLine(++runs + act);
    if (act == "keep") kept = new byte[40 << 20];
    if (act == "throw") throw new IOException();
    if (act == "exit") Environment.Exit(4);
    using (var writer = new StreamWriter(Console.OpenStandardOutput())) writer.Write("closed");
    Console.SetOut(new StreamWriter(Console.OpenStandardOutput()));
    Console.Write("never flushed");
    return act == "three" ? 3 : 0;
  }
})");
  expect_warm_as_cold(command, {"plain\nunread\n", "three", "keep"});
  const process::Result thrown = run(command, "throw");
  EXPECT_FALSE(thrown.succeeded());
  EXPECT_NE(thrown.errors.find("IOException"), std::string::npos);
  const process::Result exited = run(command, "exit");
  EXPECT_FALSE(exited.warm);
  EXPECT_EQ(exited.exit_code, 4);

  for (const std::string body : {"new System.Threading.Thread(() => Print()).Start();",
                                 "System.Threading.Tasks.Task.Run(() => Print()).Wait();",
                                 "System.Environment.SetEnvironmentVariable(\"A\", \"b\"); Print();"}) {
    const process::Result outlasting =
        run(command_for("b.cs",
                        "class B { static void Print() { System.Console.Write(7); } static void Main() { " +
                            body + " } }"),
            "");
    EXPECT_FALSE(outlasting.warm) << body;
    EXPECT_EQ(outlasting.output.text(), "7") << body;
  }
}

TEST_F(WarmStart, NodeBehavesAsWhenStartedCold) {
  if (!process::which("node")) GTEST_SKIP() << "no node";
  const process::Command command = command_for("a.js", R"(runs = (global.runs || 0) + 1;
Array.prototype.runs = ([].runs || 0) + 1;
const lines = [];
require('readline').createInterface({input: process.stdin}).on('line', (line) => {
  lines.push(line);
  if (line === 'exit') process.exit(3);
  if (line === 'throw') null.x;
}).on('close', () => setTimeout(() => console.log(runs, [].runs, lines, Math.max(1, 2), require.main === module)));
process.on('exit', (code) => process.stdout.write(`code ${code}`));)");
  expect_warm_as_cold(command, {"a\nb\n", "exit\n", "throw\n"});
  expect_warm_as_cold(command_for("b.js", "console.log(require('fs').readFileSync(0, 'utf8'))"),
                      {"long one", "x"});

  const process::Result doubtful =
      run(command_for("c.js", "console.log(require('worker_threads').isMainThread)"), "");
  EXPECT_FALSE(doubtful.warm);
  EXPECT_EQ(doubtful.output.text(), "true\n");
}

TEST_F(WarmStart, InstrumentedCCountsItsBranchesWarmOrCold) {
  process::Command command = command_for("a.c",
                                         "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); if (n "
                                         "== 7) puts(\"7\"); while (n--) getchar(); }",
                                         {.flags = {"-fsanitize-coverage=trace-pc"}});
  EXPECT_TRUE(run(command, "8").coverage.branches.empty());
  command.tracing = process::Tracing::native;
  const process::Coverage plain = run(command, "8").coverage;
  EXPECT_GT(run(command, "7").coverage.branches.size(), plain.branches.size());
  EXPECT_GE(run(command, "1008").coverage.work, plain.work + 1000);
  command.warm_start = process::WarmStart::none;
  EXPECT_EQ(run(command, "8").coverage.branches, plain.branches);
}

}  // namespace
}  // namespace judge::program
