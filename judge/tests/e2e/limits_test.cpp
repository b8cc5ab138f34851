#include <gtest/gtest.h>
#include <unistd.h>

#include "tests/processes.hpp"
#include "tests/programs.hpp"
#include "tests/workspace.hpp"

namespace judge::test {
namespace {

class Limits : public testing::Test, public Workspace {
 protected:
  Limits() { add_case("1", "1 2\n", "3\n"); }

  nlohmann::json only_case(const std::string& file, const std::string& source,
                           const std::string& time_limit = "30s") {
    write(file, source);
    const auto result =
        report("submit " + file + " --memory-limit 256MB --time-limit " + time_limit)["results"][0];
    if (result["cases"].empty()) throw std::runtime_error(result.dump());
    return result["cases"][0];
  }
  static bool mentions(const nlohmann::json& test, std::string_view text) {
    return test["message"].get<std::string>().find(text) != std::string::npos;
  }
};

TEST_F(Limits, DebugTextOnStandardErrorDoesNotMatter) {
  EXPECT_EQ(
      only_case(
          "a.c",
          c_main(R"(puts("3"); for (int i = 0; i < 100000; i++) fputs("debugging\n", stderr);)"))["verdict"],
      "AC");
}

TEST_F(Limits, ARightAnswerDoesNotExcuseABadEnding) {
  const auto returned = only_case("a.c", c_main(R"(puts("3"); return 3;)"));
  EXPECT_EQ(returned["verdict"], "RE");
  EXPECT_TRUE(mentions(returned, "exit code 3")) << returned;
  const auto crashed = only_case("b.c", c_main(R"(puts("3"); fflush(stdout); *(volatile int *)0 = 1;)"));
  EXPECT_TRUE(mentions(crashed, "SIGSEGV")) << crashed;
  EXPECT_EQ(crashed["actual"], "3\n");
}

TEST_F(Limits, ASleepingProgramIsIdle) {
  const auto test = only_case("a.c", c_main("sleep(50);"), "0.2s");
  EXPECT_EQ(test["verdict"], "TLE");
  EXPECT_TRUE(mentions(test, "idle")) << test;
}

TEST_F(Limits, WaitingForACoreIsNotTimeLimitExceeded) {
  write("burn.c", c_burn());
  for (int i = 0; i < 24; ++i) add_case("burn" + std::to_string(i), "100\n", "done\n");
  add_case("burn-over", "50000\n", "done\n");

  const auto result = report("submit burn.c --case 'burn*' --time-limit 0.4s -j 25")["results"][0];
  for (const auto& test : result["cases"])
    EXPECT_EQ(test["verdict"], test["name"] == "burn-over" ? "TLE" : "AC") << test;
}

TEST_F(Limits, MemoryIsWhatIsTouched) {
  const std::string grab =
      "volatile char *p = malloc(400 << 20); for (int i = 0; i < USED << 20; i += 4096) p[i] = 1; "
      "puts(\"3\");";
  EXPECT_EQ(only_case("a.c", c_main(grab, "#define USED 400"))["verdict"], "MLE");
  EXPECT_EQ(only_case("b.c", c_main(grab, "#define USED 1"))["verdict"], "AC");
}

TEST_F(Limits, TheStackMayFillTheMemoryLimit) {
  const std::string dive =
      "long dive(long n) { volatile char pad[100]; pad[0] = 1; return n ? dive(n - 1) + pad[0] : 0; }";
  EXPECT_EQ(only_case("a.c", c_main("printf(\"%ld\\n\", dive(1000000) - 999997);", dive))["verdict"], "AC");
  const auto endless = only_case("b.c", c_main("printf(\"%ld\\n\", dive(-1));", dive))["verdict"];
  EXPECT_TRUE(endless == "RE" || endless == "MLE") << endless;
}

TEST_F(Limits, AShellsSoftLimitIsLiftedAndItsHardLimitIsNamed) {
  write(
      "a.c",
      c_main(
          "printf(\"%ld\\n\", dive(1000000) - 999997);",
          "long dive(long n) { volatile char pad[100]; pad[0] = 1; return n ? dive(n - 1) + pad[0] : 0; }"));
  const std::string submit = "; judge submit a.c --time-limit 30s";
  EXPECT_EQ(shell("ulimit -S -s 8192 -v 100000" + submit).status, 0);
  const Finished run = shell("ulimit -s 8192" + submit);
  EXPECT_EQ(run.status, 2) << run;
  EXPECT_TRUE(run.says("ulimit -s holds the stack to 8 MiB")) << run;
}

TEST_F(Limits, ADeepStackIsNamedAsTheCauseOfMle) {
  const std::string dive =
      "void dive(long n) { volatile char pad[1000]; pad[0] = 1; if (n) { dive(n - 1); pad[1] = 1; return; } "
      "volatile char *p = malloc(100 << 20); for (int i = 0; i < 100 << 20; i += 4096) p[i] = 1; sleep(30); "
      "}";
  const auto result = only_case("a.c", c_main("dive(200000);", "#include <unistd.h>\n" + dive));
  EXPECT_EQ(result["verdict"], "MLE");
  EXPECT_NE(result.dump().find("recursion"), std::string::npos) << result;
}

TEST_F(Limits, ArraysTooLargeToLinkAreNamed) {
  write("a.c", c_main("scanf(\"%d %d\", a, b);", "int a[1000000000], b[1000000000];"));
  const std::string log = report("submit a.c")["results"][0]["message"];
  EXPECT_NE(log.find("hint: the global arrays"), std::string::npos) << log;
}

TEST_F(Limits, ACrashInAThreadWithALargeStackIsNamed) {
  const auto java = only_case("Main.java", R"(class Main { public static void main(String[] a) {
      new Thread(null, () -> System.out.println(a[5]), "", 1 << 26).start(); } })");
  const auto python = only_case("a.py", "import threading\nthreading.Thread(target=lambda: [][5]).start()\n");
  EXPECT_EQ(java["verdict"], "WA");
  EXPECT_NE(java.dump().find("a thread crashed: Main.java:2: "), std::string::npos) << java;
  EXPECT_NE(python.dump().find("a thread crashed: a.py:2: IndexError"), std::string::npos) << python;
}

TEST_F(Limits, NoDescendantOutlivesItsCase) {
  const std::string nap = "sleep 50." + std::to_string(::getpid());
  write_script("leaves.sh", "#!/bin/sh\n" + nap + " &\necho 3\n");
  write_script("loops.sh", "#!/bin/bash\n" + nap + " &\nwhile ((SECONDS < 50)); do :; done\n");

  EXPECT_EQ(report("submit leaves.sh")["results"][0]["verdict"], "AC");
  EXPECT_EQ(report("submit loops.sh --time-limit 0.2s")["results"][0]["verdict"], "TLE");
  EXPECT_EQ(count_processes_naming(nap.substr(6)), 0);
}

TEST_F(Limits, EndlessOutputIsCutOffAndStaysOffTheScreen) {
  write("out.c", c_main(R"(for (int i = 0; i < 400000000; i++) puts("x");)"));
  write(
      "err.c",
      c_main(
          R"(static char b[4096]; memset(b, 'x', sizeof b); for (int i = 0; i < 50000; i++) write(2, b, sizeof b); return 1;)"));

  const Finished printed = judge("submit out.c --output-limit 8MB --time-limit 30s");
  EXPECT_TRUE(printed.says("OLE on 1")) << printed;
  const Finished shouted = judge("submit err.c --time-limit 20s --json");
  EXPECT_TRUE(shouted.says("\"RE\"")) << shouted;
  EXPECT_LT(printed.out.size() + shouted.out.size(), 12000);
}

TEST_F(Limits, ALargeCaseNeedsNoCopyAndIsNotChargedToTheNextProgram) {
  write("echo.c", c_echo());
  ASSERT_EQ(shell("seq 12000000 > tests/0.in && cp tests/0.in tests/0.ans").status, 0);
  write("tests/1.ans", "1 2\n");
  ASSERT_EQ(judge("submit echo.c --case 1").status, 0);

  const Finished run = judge("submit echo.c --memory-limit 64MB --time-limit 20s -j 1 --json");
  const auto result = nlohmann::json::parse(run.out)["results"][0];
  EXPECT_EQ(case_verdicts(result), "AC AC");
  EXPECT_LT(result["cases"][1]["memory_kib"], 4096);
  EXPECT_LT(run.peak_memory.bytes, fs::file_size(path() / "tests/0.in") / 2);

  write("sum.c", c_sum());
  write("tests/0.ans", "3\n");
  EXPECT_EQ(judge("submit sum.c --case 0 --time-limit 30s").status, 0);
}

TEST_F(Limits, ADifferenceDeepInALongOutputTakesAFewLinesToShow) {
  write("echo.c", c_echo());
  ASSERT_EQ(shell("seq 100000 > tests/1.in && sed '73412s/.*/7/' tests/1.in > tests/1.ans").status, 0);
  const Finished run = judge("submit echo.c");

  EXPECT_TRUE(run.says("73412 | 7 ")) << run;
  EXPECT_TRUE(run.says("73412 | 73412")) << run;
  EXPECT_LT(run.out.size(), 2000);
}

TEST_F(Limits, AFileSavedOnWindowsReachesTheSolutionAsPlainText) {
  write("bytes.c", c_main(R"(for (int c; (c = getchar()) != EOF;) printf("%d ", c);)"));
  add_case("1",
           "\xEF\xBB\xBF"
           "a\r\nb",
           "\xEF\xBB\xBF"
           "97 10 98 10\r\n");
  add_case("2",
           std::string("\xFF\xFE"
                       "a\0\r\0\n\0",
                       8),
           std::string("\xFF\xFE"
                       "9\0"
                       "7\0 \0"
                       "1\0"
                       "0\0",
                       12));

  EXPECT_EQ(case_verdicts(report("submit bytes.c")["results"][0]), "AC AC");
}

}  // namespace
}  // namespace judge::test
