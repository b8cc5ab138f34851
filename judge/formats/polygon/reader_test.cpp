#include "formats/polygon/reader.hpp"

#include <gmock/gmock.h>

#include "base/text.hpp"
#include "tests/support/scratch.hpp"

namespace judge::formats {
namespace {

using namespace std::chrono_literals;
using ::testing::HasSubstr;

class PolygonPackage : public ::testing::Test {
 protected:
  Problem read(const std::string& testset, const std::string& assets = "", const std::string& judging = "") {
    scratch_.write("files/gen.cpp", "");
    scratch_.write("problem.xml", R"(<problem short-name="sum">
<names><name language="russian" value="x"/><name language="english" value="A &amp; B"/></names>
<judging )" + judging + R"(><testset name="tests">
<time-limit>1500</time-limit><memory-limit>67108864</memory-limit>
<input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
)" + testset + R"(</testset></judging>
<files><executables><executable><source path="files/gen.cpp"/></executable></executables></files>
<assets>)" + assets + "</assets></problem>");
    return read_polygon_package(scratch_.path());
  }

  test::Scratch scratch_;
};

TEST_F(PolygonPackage, LeavesAbsentTestsToTheirGenerators) {
  scratch_.write("tests/01", "1 2\n");
  scratch_.write("tests/01.a", "3\n");

  const Problem problem =
      read(R"(<tests><test/><test cmd="gen -n 5"/><test method="manual"/></tests>)",
           R"(<checker name="std::rcmp6.cpp"/>)", R"(input-file="sum.in" output-file="stdout")");

  EXPECT_EQ(problem.name, "sum");
  EXPECT_EQ(problem.title, "A & B");
  EXPECT_EQ(problem.time_limit, 1500ms);
  EXPECT_EQ(problem.memory_limit, ByteSize::mebibytes(64));
  EXPECT_EQ(problem.io.read + "|" + problem.io.write, "sum.in|");
  EXPECT_EQ(builtin_name(problem.checking), "rcmp6");
  ASSERT_EQ(problem.cases.size(), 2U);
  EXPECT_EQ(problem.cases[0].answer.value().text(), "3\n");
  EXPECT_EQ(std::get<PrintedInput>(problem.cases[1].input).generator.arguments,
            (std::vector<std::string>{"-n", "5"}));
  EXPECT_FALSE(problem.cases[1].answer);
  EXPECT_THAT(problem.warnings.at(0).message, HasSubstr("its generator: 03"));
  EXPECT_FALSE(problem.groups.at(0).points);
}

TEST_F(PolygonPackage, ScoresGroupsByTheirPolicy) {
  const Problem problem = read(R"(<tests>
    <test cmd="gen 1" group="a" points="30"/><test cmd="gen 2" group="a" points="0"/>
    <test cmd="gen 3" group="b" points="20"/><test cmd="gen 4" group="b" points="50"/></tests>
    <groups><group name="a" points-policy="complete-group"/>
    <group name="b" points-policy="each-test"><dependencies><dependency group="a"/></dependencies></group>
    </groups>)");

  EXPECT_EQ(problem.groups.at(0).points, 30);
  EXPECT_EQ(problem.groups[0].aggregation, Aggregation::min);
  EXPECT_FALSE(problem.cases.at(1).points);
  EXPECT_EQ(problem.groups.at(1).points, 70);
  EXPECT_EQ(problem.groups[1].depends_on, std::vector<std::string>{"a"});
  EXPECT_EQ(problem.cases.at(3).name, "b/04");
  EXPECT_EQ(problem.cases[3].points, 50);
}

TEST_F(PolygonPackage, ExpectsWhatTagsSay) {
  for (const char* name : {"solutions/a.cpp", "solutions/b.py", "solutions/c.cpp"}) scratch_.write(name, "");

  const Problem problem = read("", R"(<solutions>
    <solution tag="time-limit-exceeded-or-accepted"><source path="solutions/b.py" type="python.2"/></solution>
    <solution tag="main"><source path="solutions/a.cpp"/></solution>
    <solution tag="do-not-run"><source path="solutions/c.cpp"/></solution></solutions>)");

  ASSERT_EQ(problem.solutions.size(), 2U);
  EXPECT_EQ(problem.solutions[0].expected.allowed, (std::vector{Verdict::time_limit, Verdict::accepted}));
  EXPECT_EQ(problem.solutions[0].source.language, "python2");
  EXPECT_EQ(problem.reference.value().name, "a.cpp");
  EXPECT_EQ(problem.warnings.at(0).message, "c.cpp is skipped: its tag is 'do-not-run'");
}

TEST_F(PolygonPackage, KnowsAMultiPassProblem) {
  EXPECT_EQ(read("", "", R"(run-count="2")").unsupported, "it is multi-pass");
}

TEST_F(PolygonPackage, DoesNotReadHalfANumber) {
  const Error error = test::error_of([&] { read(R"(<tests><test cmd="gen" points="2,5"/></tests>)"); });
  EXPECT_STREQ(error.what(), "the points '2,5' are not a number");
}

TEST_F(PolygonPackage, PointsAtWhatIsWrong) {
  EXPECT_EQ(test::error_of([&] { read("<tests>"); }).where.line, 6);
  const Error error =
      test::error_of([&] { read("", R"(<checker><source path="../check.cpp"/></checker>)"); });
  EXPECT_STREQ(error.what(), "'../check.cpp' is not a path inside the package");
  EXPECT_EQ(error.where.line, 8);
}

TEST_F(PolygonPackage, TellsOnlyACheckerThatAsksOfTheGroup) {
  scratch_.write("tests/01", "");
  const auto arguments_for = [&](const char* code) {
    scratch_.write("check.cpp", code);
    return read(R"(<tests><test group="big"/></tests>)", R"(<checker><source path="check.cpp"/></checker>)")
        .cases.at(0)
        .checker_arguments;
  };

  EXPECT_EQ(arguments_for("checker.group()"),
            (std::vector<std::string>{"--testset", "tests", "--group", "big"}));
  EXPECT_EQ(arguments_for("quitf(_ok)"), std::nullopt);
}

TEST_F(PolygonPackage, ExpectsWhatASolutionsTagsForGroupsSay) {
  for (const char* file : {"tests/01", "tests/02", "b.py"}) scratch_.write(file, "");

  const Problem problem = read(R"(<tests><test group="small"/><test group="big"/></tests>)",
                               R"(<solutions><solution tag="rejected"><source path="b.py"/><extra-tags>
<extra-tag group="small" tag="accepted"/><extra-tag group="big" tag="time-limit-exceeded"/>
</extra-tags></solution></solutions>)");

  const std::vector<CaseRule>& rules = problem.solutions.at(0).expected.rules;
  ASSERT_EQ(rules.size(), 2);
  EXPECT_EQ(rules[0].within, std::vector<std::string>{"small/01"});
  EXPECT_EQ(rules[0].permitted, std::vector{Verdict::accepted});
  EXPECT_EQ(rules[1].required, std::vector{Verdict::time_limit});
}

TEST_F(PolygonPackage, BuildsEachSourceByItsStandardAndWithTheGraders) {
  for (const char* name : {"a.cpp", "files/grader.cpp", "files/task.h", "files/lib.py"})
    scratch_.write(name, "");
  const std::string for_solutions = R"(<assets><asset name="solution"/></assets></file>)";
  const std::string files =
      R"(<files><resources><file path="files/testlib.h"/><file path="files/grader.cpp">)" + for_solutions +
      R"(<file path="files/task.h">)" + for_solutions + R"(<file path="files/lib.py">)" + for_solutions +
      "</resources>";
  read("",
       R"(<solutions><solution tag="main"><source path="a.cpp" type="cpp.gcc14-64-msys2-g++23"/></solution>
              <solution tag="accepted"><source path="a.cpp" type="cpp.g++17"/></solution></solutions>)");
  scratch_.write("problem.xml", replace_all(scratch_.read("problem.xml"), "<files>", files));

  const Problem problem = read_polygon_package(scratch_.path());

  EXPECT_EQ(problem.reference.value().source.flags.at("cpp").at(0), "-std=gnu++2b");
  EXPECT_EQ(problem.solutions.at(1).source.flags.at("cpp").at(0), "-std=gnu++17");
  EXPECT_EQ(problem.solution_defaults.graders, std::vector{problem.folder / "files/grader.cpp"});
  EXPECT_EQ(problem.solutions[0].source.graders, problem.solution_defaults.graders);
}

}  // namespace
}  // namespace judge::formats
