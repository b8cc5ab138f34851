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
    allow_warm_start(runner_, cache_, *build.program, command);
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
