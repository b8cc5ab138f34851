// Three people's work from start to end, where each step uses what the last one left.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>

#include "base/text.hpp"
#include "tests/programs.hpp"
#include "tests/workspace.hpp"

namespace judge::test {
namespace {

using ::testing::HasSubstr;

/// Does what the browser extension does, once `judge listen` is ready.
Finished receive_from_browser(Workspace& workspace, const nlohmann::json& task) {
  Child listener = workspace.start("listen --once --port 0");
  listener.await("Ctrl-C stops");
  const std::string& greeting = listener.printed().err;
  workspace.environment["PORT"] = std::to_string(std::stoi(greeting.substr(greeting.find(':') + 1)));
  workspace.environment["BODY"] = task.dump();
  workspace.shell(R"(exec 3<>/dev/tcp/127.0.0.1/$PORT
    printf 'POST / HTTP/1.1\r\nContent-Length: %d\r\n\r\n%s' ${#BODY} "$BODY" >&3; cat <&3)");
  return listener.finish();
}

std::string largest_run_starting_from(std::string_view start) {
  return c_main(fmt::format(R"(long n, x, here = 0, best = {}; scanf("%ld", &n);
while (n--) {{ scanf("%ld", &x); here = here > 0 ? here + x : x; if (here > best) best = here; }}
printf("%ld\n", best);)",
                            start));
}

TEST(Journey, AContestantFindsShrinksAndFixesAHiddenBug) {
  Workspace workspace;
  const Finished received =
      receive_from_browser(workspace, {{"name", "B. Best Run"},
                                       {"timeLimit", 2000},
                                       {"tests", {{{"input", "4\n1 -2 3 4\n"}, {"output", "7\n"}}}}});
  ASSERT_THAT(received.out, HasSubstr("judge submit b-best-run/solutions/main.cpp"));
  workspace.subfolder = "b-best-run/solutions";
  workspace.write(workspace.subfolder / "main.cpp", largest_run_starting_from("0"));
  ASSERT_EQ(workspace.judge("submit main.cpp").status, 0);

  // The contest's site says WA, and shows no input.
  workspace.write(workspace.subfolder / "brute.py",
                  "n = int(input())\na = list(map(int, input().split()))\n"
                  "print(max(sum(a[i:j]) for i in range(n) for j in range(i + 1, n + 1)))\n");
  EXPECT_TRUE(workspace.judge("stress main.cpp --against brute.py").says("--input-format"));
  workspace.write("b-best-run/problem.yaml",
                  workspace.read("b-best-run/problem.yaml") + "input_format: 'n: 1..1e4; a[n]: -1e9..1e9'\n");
  const auto failure = workspace.report("stress main.cpp --against brute.py --budget 60 --save")["failure"];
  EXPECT_EQ(failure["input"], "1\n-1\n");
  EXPECT_EQ(case_verdicts(workspace.report("submit main.cpp")["results"][0]), "AC WA");

  workspace.write(workspace.subfolder / "main.cpp", largest_run_starting_from("-1e9"));
  EXPECT_EQ(case_verdicts(workspace.report("submit main.cpp")["results"][0]), "AC AC");
  EXPECT_EQ(workspace.judge("stress main.cpp --against brute.py --set n=1..9 --iterations 30").status, 0);
  const Finished profile = workspace.judge("profile main.cpp --budget 200ms");
  EXPECT_EQ(profile.status, 0) << profile;
  EXPECT_THAT(profile.out, HasSubstr("fast enough"));
}

/// Asks for the place of a largest number. There may be several, so it needs a checker.
void turn_the_template_into_peak(const Workspace& workspace) {
  fs::remove_all(workspace / "peak/solutions");
  workspace.write("peak/problem.yaml", R"(
input_format: "n: 1..1000; a[n]: -99..99"
checker: check.c
reference: main.py
solutions: {first_three.py: WA})");
  workspace.write("peak/check.c", c_main(R"(int n, a[1001], place, best;
FILE *input = fopen(argv[1], "r");
fscanf(input, "%d", &n);
for (int i = 1; i <= n; i++) fscanf(input, "%d", &a[i]);
fscanf(fopen(argv[3], "r"), "%d", &best);
if (fscanf(fopen(argv[2], "r"), "%d", &place) != 1 || place < 1 || place > n || a[place] != a[best]) return 1;)"));
  const std::string reading = "input()\na = list(map(int, input().split()))\n";
  workspace.write("peak/solutions/main.py",
                  reading +
                      "best = 0\nfor i in range(1, len(a)):\n    if a[i] > a[best]:\n   "
                      "     best = i\nprint(best + 1)\n");
  workspace.write("peak/solutions/first_three.py", reading + "print(a.index(max(a[:3])) + 1)\n");
  workspace.write("peak/testcases/samples.yaml", R"(cases: [{input: "3\n1 5 5", output: 3}])");
  workspace.write("peak/testcases/small.yaml",
                  "{points: 30, constraints: n=1..3, cases: [{generate: {set: n=1}}]}");
  workspace.write("peak/testcases/large.yaml",
                  "{points: 70, depends_on: [small], cases: [{generate: {size: max, count: 3}}]}");
}

TEST(Journey, ASetterGoesFromTheTemplateToAPackage) {
  const Workspace workspace;
  ASSERT_EQ(workspace.judge("new peak").status, 0);
  ASSERT_EQ(workspace.judge("verify peak").status, 0);

  turn_the_template_into_peak(workspace);
  EXPECT_TRUE(workspace.judge("verify peak").says("--update"));
  const Finished locked = workspace.judge("verify peak --update");
  ASSERT_EQ(locked.status, 0) << locked;
  EXPECT_EQ(workspace.report("submit peak first_three.py")["results"][0]["score"], 30);

  const auto missed = [](const nlohmann::json& report) {
    const nlohmann::json& mutants = report.at("mutants");
    return std::count_if(mutants.begin(), mutants.end(),
                         [](const nlohmann::json& mutant) { return mutant["status"] == "missed"; });
  };
  EXPECT_GT(missed(workspace.report("mutate peak --save")), 0);
  EXPECT_EQ(missed(workspace.report("mutate peak")), 0);
  EXPECT_EQ(workspace.judge("verify peak").status, 0);

  ASSERT_EQ(workspace.judge("export peak out/peak.zip").status, 0);
  const Finished package = workspace.judge("verify out/peak.zip");
  EXPECT_EQ(package.status, 0) << package;
  EXPECT_EQ(workspace.report("submit out/peak.zip first_three.py")["results"][0]["score"], 30);
}

struct Homework {
  std::string extension;
  std::string source;
  std::string verdict;
};

TEST(Journey, ATeacherJudgesAClassAndHandsOutTheReport) {
  const Workspace workspace;
  workspace.write("sum/testcases/all.yaml", "cases: [{input: 1 2, output: 3}, {input: 5 -7, output: -2}]");
  const std::vector<Homework> kinds = {
      {"c", c_sum(), "AC"},
      {"cpp", c_wrong_sum(), "WA"},
      {"py", "print(sum(map(int, input().split())))\n", "AC"},
      {"pl", "my ($x, $y) = split ' ', <STDIN>; print $x + $y;\n", "AC"},
      {"js", "console.log('<b>3</b>');\n", "WA"},
      {"py", "print(1 / 0)\n", "RE"},
      {"c", c_main("return 0"), "CE"},
  };
  constexpr std::size_t students = 30;
  const auto file_of = [&](std::size_t student) {
    return fmt::format("class/student {}.{}", student + 1, kinds[student % kinds.size()].extension);
  };
  for (std::size_t i = 0; i < students; ++i) workspace.write(file_of(i), kinds[i % kinds.size()].source);
  workspace.write("class/late.docx", "");

  const Finished table =
      workspace.start("submit sum class --html report.html --color never", Streams::terminal).finish();
  EXPECT_EQ(table.status, 1);
  EXPECT_THAT(table.out, HasSubstr("13 of 30 solutions accepted"));
  EXPECT_THAT(table.out, HasSubstr("no known language: class/late.docx"));
  const std::string page = workspace.read("report.html");
  for (std::size_t i = 0; i < students; ++i) {
    const std::string_view row = std::string_view(table.out).substr(table.out.rfind(file_of(i) + " "));
    EXPECT_EQ(split_words(row.substr(0, row.find('\r'))).at(2), kinds[i % kinds.size()].verdict)
        << file_of(i);
    EXPECT_LE(display_width(row.substr(0, row.find('\r'))), 80);
    EXPECT_THAT(page, HasSubstr(file_of(i)));
  }
  EXPECT_THAT(page, HasSubstr("ZeroDivisionError"));
  EXPECT_EQ(page.find("<b>3"), std::string::npos);
}

}  // namespace
}  // namespace judge::test
