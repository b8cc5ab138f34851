#include "program/crash.hpp"

#include <gtest/gtest.h>

#include "program/builder_fixture_test.hpp"

namespace judge::program {
namespace {

using CrashTest = BuilderFixture;

TEST_F(CrashTest, ADebugBuildNamesTheCauseAndTheLine) {
  const Source source{write("a.cpp", R"(#include <cassert>
#include <cstdio>
#include <vector>
int table[4];
// Each input fails on the line of that number.
int main() {
  int n = 0; std::vector<int> v(2), none; int* old = v.data(); int* nothing = nullptr;
  if (std::scanf("%d", &n) != 1) return 1;
  if (n == 9) return table[n];
  if (n == 10) return v.at(n);
  if (n == 11) return none.back();
  if (n == 12) return 1 / (n - 12);
  if (n == 13) return n * 1000000000;
  if (n == 14) assert(n < 3);
  if (n == 15) { v.resize(1000); return *old; }
  if (n == 16) return *nothing;
  return *v.end();
})")};
  const std::vector<std::pair<int, std::string>> causes = {
      {9, "index 9 is outside an array of size 4"},
      {10, "index 10 is outside a vector of size 2"},
      {11, "an element is taken from an empty vector"},
      {12, "division by zero"},
      {13, "signed integer overflow: 13 * 1000000000 cannot be represented in type 'int'"},
      {14, "assertion failed: n < 3"},
      {15, "memory is used after it was freed, as when a vector has grown"},
      {16, "a null pointer is dereferenced"},
      {17, "the iterator end() is dereferenced"}};
  const Build built = build(source, {.debug = true});
  limits.memory = widened_for_debugging(built.program.value(), limits.memory);

  for (const auto& [line, cause] : causes) {
    const process::Result result = run(built, std::to_string(line));
    const Crash crash = explain_crash(*built.program, result.errors).value_or(Crash());
    EXPECT_EQ(crash.cause, cause) << describe_ending(result) << "\n" << result.errors.substr(0, 2000);
    EXPECT_EQ(crash.where.line, line);
    EXPECT_EQ(crash.where.file, source.path);
  }
}

TEST_F(CrashTest, ReadsWhatOlderAndNewerRuntimesPrint) {
  struct Report {
    Family family;
    std::string errors;
    std::string explanation;
  };
  const std::vector<Report> reports = {
      {Family::rust, "thread 'main' panicked at 'it's over', a:2:5\n", ""},
      {Family::rust, "thread 'main' panicked at 'too far', a.rs:2:5\nnote: run with\n",
       ":2: too far\n    two"},
      {Family::rust,
       "thread 'a' panicked at 'too far', a.rs:1:5\nthread 'main' panicked at 'joined', a.rs:2:5\n",
       ":1: too far\n    one"},
      {Family::rust, "thread 'main' (7) panicked at a.rs:1:5:\ntoo far\n", ":1: too far\n    one"},
      {Family::python,
       "debug\nTraceback (most recent call last):\n  File \"/c/source/a.rs\", line 2, in f\n    two\n    "
       "~~^\n"
       "  File \"/usr/lib/x.py\", line 9, in g\nKeyError: 3\n",
       ":2: KeyError: 3\n    two"},
      {Family::java,
       "Exception in thread \"main\" java.lang.Error\n\tat A.f(a.rs:1)\n"
       "Caused by: java.util.NoSuchElementException\n\tat java.base/java.util.S.next(S.java:9)\n"
       "\tat A.g(a.rs:77)\n\tat A.g(a.rs:2)\n",
       ":2: NoSuchElementException\n    two"},
  };
  const fs::path file = write("a.rs", "one\n  two\n");

  for (const Report& report : reports) {
    const Crash crash =
        explain_crash({.family = report.family, .origins = {{"a.rs", file}}}, report.errors).value();
    EXPECT_EQ(to_string(crash),
              report.explanation.empty() ? "it's over" : file.string() + report.explanation);
  }
}

TEST(SanitizerReport, IsToldFromWhatTheProgramWrote) {
  const std::string trace = "\n    #0 0x55d in main /a.cpp:3\n";
  const std::string report = std::string(65, '=') + "\n==7==ERROR: AddressSanitizer: SEGV" + trace;
  EXPECT_EQ(before_sanitizer_report("n is 1 " + report), "n is 1 ");
  EXPECT_EQ(before_sanitizer_report("n is 1\na.cpp:3:5: runtime error: division by zero" + trace),
            "n is 1\n");
  EXPECT_EQ(before_sanitizer_report("n is 1\ndebug/vector:442:\nIn function:\n" + report), "n is 1\n");
  EXPECT_EQ(before_sanitizer_report("...fa fa fa\n==7==ABORTING\n"), "");
  EXPECT_EQ(before_sanitizer_report("panic: runtime error: index\n"), "panic: runtime error: index\n");
}

TEST_F(CrashTest, FindsNothingInAProgramsOwnChatter) {
  for (const Family family : {Family::c, Family::java, Family::python, Family::rust, Family::go, Family::perl,
                              Family::javascript}) {
    for (const char* errors :
         {"", "\n", "Error: too big\n  at line 3\n", "Traceback (most recent call last)"}) {
      EXPECT_FALSE(explain_crash({.family = family}, errors)) << errors;
    }
  }
}

}  // namespace
}  // namespace judge::program
