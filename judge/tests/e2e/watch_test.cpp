#include <gtest/gtest.h>

#include <csignal>

#include "tests/processes.hpp"
#include "tests/programs.hpp"
#include "tests/workspace.hpp"

namespace judge::test {
namespace {

TEST(Watch, JudgesAgainWhenTheSourceAHeaderOrACaseIsSaved) {
  const Desk desk;
  desk.write("a.c", c_main(R"(printf("%d\n", K);)", "#include \"lib/k.h\""));
  desk.write("lib/k.h", "#define K 1\n");
  desk.add_case("1", "", "1\n");
  Child watching = desk.start("submit a.c --watch");
  watching.await("AC a.c: 1 of 1");

  desk.write("lib/k.h", "#define K 2\n");
  watching.await("WA a.c: 0 of 1");
  desk.write("tests/1.ans", "2\n");
  watching.await("AC a.c: 1 of 1");
  desk.write("tests/new.yaml", "cases: [");
  watching.await("new.yaml:");
  desk.write("tests/new.yaml", "cases: [{input: x, output: 2}]");
  watching.await("AC a.c: 2 of 2");
  for (const std::string verdict : {"CE", "RE"}) {
    fs::rename(desk.write(".a.c.swap", verdict == "CE" ? "oops" : c_main("return 1;")), desk / "a.c");
    watching.await(verdict + " a.c");
  }

  watching.signal(SIGINT);
  EXPECT_EQ(watching.finish().status, 130);
}

TEST(Watch, JudgesAgainWhenAMissingHeaderIsCreated) {
  const Desk desk;
  desk.write("a.c", c_main(R"(printf("%d\n", K);)", "#include \"k.h\""));
  desk.add_case("1", "", "1\n");
  Child watching = desk.start("submit a.c --watch");
  watching.await("CE a.c");

  desk.write("k.h", "#define K 1\n");
  watching.await("AC a.c: 1 of 1");
}

TEST(Watch, RunsTheLastFailingCaseFirst) {
  const Desk desk;
  desk.write("a.c", c_wrong_sum());
  desk.add_case("first", "1 1\n", "2\n");
  desk.add_case("second", "1 -1\n", "0\n");
  Child watching = desk.start("submit a.c --watch");
  watching.await("WA a.c");

  desk.write("a.c", c_sum());
  watching.await("AC   second");
  watching.await("AC   first");
  watching.await("AC a.c: 2 of 2");
}

TEST(Watch, DropsARunThatIsOutOfDate) {
  Desk desk;
  const fs::path cache = desk.use_private_cache();
  desk.write("a.c", c_burn());
  desk.add_case("1", "50000\n", "done\n");
  ASSERT_EQ(desk.judge("run a.c", "0").status, 0);
  Child watching = desk.start("submit a.c --watch --time-limit 40s");
  ASSERT_TRUE(await_process_count(cache.string(), 1));

  desk.write("a.c", c_main("puts(\"done\");"));
  watching.await("AC a.c");
  EXPECT_FALSE(watching.printed().says("TLE")) << watching.printed();
}

}  // namespace
}  // namespace judge::test
