#include <gtest/gtest.h>

#include <csignal>

#include "tests/processes.hpp"
#include "tests/programs.hpp"
#include "tests/workspace.hpp"

namespace judge::test {
namespace {

TEST(Watch, JudgesAgainWhenTheSourceAHeaderOrACaseIsSaved) {
  const Workspace workspace;
  workspace.write("a.c", c_main(R"(printf("%d\n", K);)", "#include \"lib/k.h\""));
  workspace.write("lib/k.h", "#define K 1\n");
  workspace.add_case("1", "", "1\n");
  Child watching = workspace.start("submit a.c --watch");
  watching.await("AC a.c: 1 of 1");

  workspace.write("lib/k.h", "#define K 2\n");
  watching.await("WA a.c: 0 of 1");
  workspace.write("tests/1.ans", "2\n");
  watching.await("AC a.c: 1 of 1");
  workspace.write("tests/new.yaml", "cases: [");
  watching.await("new.yaml:");
  workspace.write("tests/new.yaml", "cases: [{input: x, output: 2}]");
  watching.await("AC a.c: 2 of 2");
  for (const std::string verdict : {"CE", "RE"}) {
    fs::rename(workspace.write(".a.c.swap", verdict == "CE" ? "oops" : c_main("return 1;")),
               workspace / "a.c");
    watching.await(verdict + " a.c");
  }

  watching.signal(SIGINT);
  EXPECT_EQ(watching.finish().status, 130);
}

TEST(Watch, JudgesAgainWhenAMissingHeaderIsCreated) {
  const Workspace workspace;
  workspace.write("a.c", c_main(R"(printf("%d\n", K);)", "#include \"k.h\""));
  workspace.add_case("1", "", "1\n");
  Child watching = workspace.start("submit a.c --watch");
  watching.await("CE a.c");

  workspace.write("k.h", "#define K 1\n");
  watching.await("AC a.c: 1 of 1");
}

TEST(Watch, RunsTheLastFailingCaseFirst) {
  const Workspace workspace;
  workspace.write("a.c", c_wrong_sum());
  workspace.add_case("first", "1 1\n", "2\n");
  workspace.add_case("second", "1 -1\n", "0\n");
  Child watching = workspace.start("submit a.c --watch");
  watching.await("WA a.c");

  workspace.write("a.c", c_sum());
  watching.await("AC   second");
  watching.await("AC   first");
  watching.await("AC a.c: 2 of 2");
}

TEST(Watch, DropsARunThatIsOutOfDate) {
  Workspace workspace;
  const fs::path cache = workspace.use_private_cache();
  workspace.write("a.c", c_burn());
  workspace.add_case("1", "50000\n", "done\n");
  ASSERT_EQ(workspace.judge("run a.c", "0").status, 0);
  Child watching = workspace.start("submit a.c --watch --time-limit 40s");
  ASSERT_TRUE(await_process_count(cache.string(), 1));

  workspace.write("a.c", c_main("puts(\"done\");"));
  watching.await("AC a.c");
  EXPECT_FALSE(watching.printed().says("TLE")) << watching.printed();
}

}  // namespace
}  // namespace judge::test
