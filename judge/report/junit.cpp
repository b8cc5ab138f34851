#include "report/junit.hpp"

#include <fmt/format.h>

#include <array>
#include <pugixml.hpp>
#include <sstream>

#include "base/text.hpp"

namespace judge::report {
namespace {

using TestState = TestResult::State;

void set_text(pugi::xml_node node, const char* name, std::string_view text) {
  node.append_attribute(name) = printable(text).c_str();
}

void add_to_count(pugi::xml_node node, const char* name, double amount) {
  pugi::xml_attribute count = node.attribute(name);
  count = fmt::format("{:.10g}", count.as_double() + amount).c_str();
}

void start_counts(pugi::xml_node node, const std::string& name) {
  set_text(node, "name", name);
  for (const char* count : {"tests", "failures", "errors", "skipped", "time"})
    node.append_attribute(count) = 0;
}

void add_suite(pugi::xml_node root, const TestSuite& tests) {
  constexpr std::array elements = {"system-out", "failure", "error", "skipped"};
  constexpr std::array counts = {"", "failures", "errors", "skipped"};
  pugi::xml_node suite = root.append_child("testsuite");
  start_counts(suite, tests.name);
  for (const TestResult& test : tests.tests) {
    const auto state = static_cast<std::size_t>(test.state);
    const bool passed = test.state == TestState::passed;
    pugi::xml_node node = suite.append_child("testcase");
    set_text(node, "name", test.name);
    set_text(node, "classname", tests.name);
    set_text(node, "time", fmt::format("{:.4f}", seconds_in(test.time)));
    for (const pugi::xml_node total : {root, suite}) {
      add_to_count(total, "tests", 1);
      add_to_count(total, "time", seconds_in(test.time));
      if (!passed) add_to_count(total, counts.at(state), 1);
    }
    if (passed && test.details.empty()) continue;
    pugi::xml_node outcome = node.append_child(elements.at(state));
    if (!passed) set_text(outcome, "message", test.message);
    if (test.state == TestState::skipped) continue;
    if (!passed) set_text(outcome, "type", test.type);
    outcome.text() = printable(test.details).c_str();
  }
}

}  // namespace

TestState test_state_of(Verdict verdict) {
  if (verdict == Verdict::accepted) return TestState::passed;
  if (verdict == Verdict::skipped) return TestState::skipped;
  return verdict == Verdict::judge_error ? TestState::error : TestState::failed;
}

TestResult test_of(const std::string& name, const grade::CaseResult& result) {
  TestResult test{.name = name,
                  .state = test_state_of(result.verdict),
                  .type = std::string(to_string(result.verdict)),
                  .message = result.message + (result.hint.empty() ? "" : " (" + result.hint + ")"),
                  .time = result.cpu_time};
  const auto add = [&](std::string_view title, const std::string& text) {
    if (text.empty()) return;
    test.details += fmt::format("{}:\n{}{}", title, clip(text, 8192), text.ends_with('\n') ? "" : "\n");
  };
  if (const auto& details = result.details) {
    add("input", details->input.text);
    if (details->expected) add("expected", details->expected->text);
    if (details->actual) add("actual", details->actual->text);
    add("dialogue", details->dialogue);
    add("stderr", details->errors);
  }
  return test;
}

TestSuite tests_of(const suite::SolutionResult& judged) {
  const score::Score& total = judged.total;
  TestSuite tests{judged.problem + "/" + judged.solution};
  bool explained = total.verdict == Verdict::accepted;
  for (const grade::CaseResult& result : judged.cases) {
    tests.tests.push_back(test_of(result.name, result));
    explained = explained || result.verdict == total.verdict;
  }
  if (explained) return tests;
  tests.tests.push_back({judged.cases.empty() ? "compile" : "score", test_state_of(total.verdict),
                         std::string(to_string(total.verdict)),
                         total.verdict == Verdict::compile_error ? "does not compile" : total.message,
                         total.message});
  return tests;
}

std::string junit_of(const std::string& name, const std::vector<TestSuite>& suites) {
  pugi::xml_document document;
  pugi::xml_node declaration = document.append_child(pugi::node_declaration);
  declaration.append_attribute("version") = "1.0";
  declaration.append_attribute("encoding") = "UTF-8";
  pugi::xml_node root = document.append_child("testsuites");
  start_counts(root, name);
  for (const TestSuite& tests : suites) add_suite(root, tests);

  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

}  // namespace judge::report
