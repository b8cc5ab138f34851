#include <gmock/gmock.h>

#include "tests/workspace.hpp"

namespace judge::test {
namespace {

using testing::HasSubstr;

class RunByHand : public testing::Test, public Workspace {
 protected:
  RunByHand() {
    write("a.pl", "my $n = <STDIN>; print STDERR \"n is $n\" if $ENV{LOCAL}; print $n * $n, \"\\n\";");
    add_case("1", "2\n", "4\n");
    add_case("2", "3\n", "6\n");
  }
};

TEST_F(RunByHand, TakesOneCaseByName) {
  const Finished run = judge("run a.pl --case 2");
  EXPECT_EQ(run.out, "9\n");
  EXPECT_THAT(run.err, HasSubstr("2: 6\n"));

  const Finished several = judge("run a.pl --case '*'");
  EXPECT_EQ(several.status, 2);
  EXPECT_THAT(several.err, HasSubstr("name one with --case"));
}

TEST_F(RunByHand, TakesTheLatestFailureOfASubmissionOrASearch) {
  EXPECT_THAT(judge("run a.pl --last").err, HasSubstr("no failure of a.pl is on record"));

  EXPECT_THAT(judge("submit a.pl").out, HasSubstr("judge run a.pl --last"));
  const Finished run = judge("run a.pl --last --local");
  EXPECT_EQ(run.out, "9\n");
  EXPECT_THAT(run.err, HasSubstr("n is 3"));
  EXPECT_EQ(judge("run --last").out, "9\n");
  EXPECT_EQ(judge("run", "4\n").out, "16\n");
  EXPECT_THAT(judge("run a.pl --lang c++17").err, HasSubstr("did you mean \"cpp\""));

  write("right.pl", "my $n = <STDIN>; print $n < 7 ? $n * $n : 0;");
  fs::remove_all(path() / "tests");
  EXPECT_THAT(judge("stress a.pl --against right.pl --input-format 'n: 1..9'").out,
              HasSubstr("judge run a.pl --last"));
  subfolder = "elsewhere";
  fs::create_directory(path() / subfolder);
  EXPECT_EQ(judge("run ../a.pl --last").out, "49\n");
}

TEST_F(RunByHand, ShowsTheDialogueWithAnInteractor) {
  write("ask.pl", "$| = 1; open I, $ARGV[0]; print scalar <I>; exit(<STDIN> == 25 ? 0 : 1)");

  const Finished run = judge("run a.pl --interactor ask.pl --local", "5\n");

  EXPECT_EQ(run.status, 0);
  EXPECT_EQ(run.out, "< 5\n> 25\n");
  EXPECT_THAT(run.err, HasSubstr("n is 5\nthe interactor accepts"));
  EXPECT_EQ(judge("run a.pl --interactor ask.pl", "4\n").status, 1);
}

TEST_F(RunByHand, PrintsThePathOfAProgramAndDebugsIt) {
  write("b.c",
        "int getchar();\nint main() {\n  int digit = getchar() - '0';\n  return *(volatile int*)0 + "
        "digit;\n}\n");
  EXPECT_EQ(shell("echo 1 | \"$(judge run b.c --print-path)\"; exit $?").status, 128 + 11);
  EXPECT_THAT(judge("run a.pl --gdb").err, HasSubstr("gdb cannot debug a program in perl"));

  if (shell("command -v gdb").status != 0) GTEST_SKIP() << "gdb is not installed";
  const Finished debugged = judge("run b.c --case 2 --gdb", "print digit\ninfo source\n");
  EXPECT_THAT(debugged.out, HasSubstr("$1 = 3"));
  EXPECT_THAT(debugged.out, HasSubstr("Located in " + (path() / "b.c").string()));
}

TEST_F(RunByHand, NamedFilesGetAHintInEitherDirection) {
  write(
      "files.pl",
      "sub io { open STDIN, $_[0] . '.in'; open STDOUT, '>', $_[0] . '.out' } io('sum'); print 2 * <STDIN>");

  EXPECT_THAT(judge("submit files.pl").out, HasSubstr("--io sum.in,sum.out"));
  EXPECT_THAT(judge("submit a.pl --io sum.in,sum.out").out, HasSubstr("pass --io ,"));
  EXPECT_EQ(judge("run files.pl --case 2 --io sum.in,sum.out").out, "6");
  EXPECT_FALSE(fs::exists(path() / "sum.out"));
}

TEST_F(RunByHand, ABundleHoldsTheUsersHeadersAndIsCompiled) {
  write("judge.yaml", "include_paths: [lib]\n");
  write("lib/k.h", "#pragma once\nint k;\n");
  write("b.c", "#include <stddef.h>\n#include <k.h>\n#include \"k.h\"\nint main() { return k; }\n");
  const Finished bundled = judge("bundle b.c");
  EXPECT_EQ(bundled.status, 0);
  EXPECT_EQ(bundled.out, "#include <stddef.h>\nint k;\nint main() { return k; }\n");

  write("b.c", "#define NAME <k.h>\n#include NAME\nint main() { return k; }\n");
  EXPECT_EQ(report("bundle b.c").at("compiled"), false);
}

TEST_F(RunByHand, AGraderIsNamedByAnOptionOrAKey) {
  write("jury/grader.c",
        "int getchar(), printf(const char*, ...), twice(int);\nint main() { printf(\"%d\", twice(getchar() - "
        "'0')); }");
  write("b.c", "int twice(int n) { return 2 * n; }");

  EXPECT_THAT(judge("submit b.c").out, HasSubstr("--grader"));
  EXPECT_EQ(judge("submit b.c --grader jury/grader.c").status, 0);
  write("problem.yaml", "grader: jury/grader.c\n");
  EXPECT_EQ(judge("submit b.c").status, 0);
}

TEST(DoctorsTrial, TellsAToolchainThatWorksFromOneThatDoesNot) {
  Workspace workspace;
  workspace.write("judge.yaml", "languages: {javascript: {compiler: 'true'}}\n");
  ASSERT_EQ(
      workspace.shell("mkdir bin && ln -s \"$(type -P perl)\" \"$(type -P true)\" \"$(type -P judge)\" bin")
          .status,
      0);
  workspace.environment["PATH"] = workspace / "bin";

  const nlohmann::json report = workspace.report("doctor --try");

  std::map<std::string, nlohmann::json> toolchains;
  for (const nlohmann::json& toolchain : report.at("toolchains"))
    toolchains[toolchain.at("language")] = toolchain;
  EXPECT_EQ(report.at("status"), 1);
  EXPECT_EQ(toolchains["perl"].at("works"), true);
  EXPECT_EQ(toolchains["javascript"].at("works"), false);
  EXPECT_FALSE(toolchains["c"].contains("works"));
}

}  // namespace
}  // namespace judge::test
