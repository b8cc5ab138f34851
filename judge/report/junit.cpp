#include "report/junit.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <pugixml.hpp>
#include <sstream>

#include "base/text.hpp"

namespace judge::report {
namespace {

/// A test's result in JUnit's words: the name of its child element, if it has one.
constexpr const char* junit_pass = "";

struct JunitCase {
  std::string name;
  std::string state = junit_pass;  ///< Or "failure", "error", "skipped".
  std::string type;
  std::string message;
  std::string details;
  double seconds = 0;
};

std::string junit_state(const std::string& verdict) {
  if (verdict == "AC") return junit_pass;
  return verdict == "SKIP" ? "skipped" : verdict == "JE" ? "error" : "failure";
}

std::string junit_details(const Json& failure) {
  std::string text;
  for (const char* key : {"input", "expected", "actual", "dialogue", "stderr"}) {
    const std::string part = text_in(failure, key);
    if (!part.empty())
      text += fmt::format("{}:\n{}{}", key, clip(part, 8192), part.ends_with('\n') ? "" : "\n");
  }
  return text;
}

JunitCase junit_case(const std::string& name, const Json& test) {
  const std::string verdict = text_in(test, "verdict");
  return {name,
          junit_state(verdict),
          verdict,
          text_in(test, "message"),
          junit_details(test),
          test.value("cpu_ms", 0.0) / 1000};
}

void add_to_count(pugi::xml_node node, const char* name, double amount) {
  pugi::xml_attribute count = node.attribute(name);
  count = fmt::format("{:.10g}", count.as_double() + amount).c_str();
}

void start_counts(pugi::xml_node node, const std::string& name) {
  node.append_attribute("name") = name.c_str();
  for (const char* count : {"tests", "failures", "errors", "skipped", "time"})
    node.append_attribute(count) = 0;
}

void add_suite(pugi::xml_node root, const std::string& name, const std::vector<JunitCase>& cases) {
  pugi::xml_node suite = root.append_child("testsuite");
  start_counts(suite, name);
  for (const JunitCase& test : cases) {
    pugi::xml_node node = suite.append_child("testcase");
    node.append_attribute("name") = test.name.c_str();
    node.append_attribute("classname") = name.c_str();
    node.append_attribute("time") = fmt::format("{:.4f}", test.seconds).c_str();
    for (const pugi::xml_node total : {root, suite}) {
      add_to_count(total, "tests", 1);
      add_to_count(total, "time", test.seconds);
      if (!test.state.empty())
        add_to_count(total, test.state == "skipped" ? "skipped" : (test.state + "s").c_str(), 1);
    }
    if (test.state.empty()) {
      if (!test.details.empty()) node.append_child("system-out").text() = test.details.c_str();
      continue;
    }
    pugi::xml_node outcome = node.append_child(test.state.c_str());
    outcome.append_attribute("message") = test.message.c_str();
    if (test.state == "skipped") continue;
    outcome.append_attribute("type") = test.type.c_str();
    outcome.text() = test.details.c_str();
  }
}

std::vector<JunitCase> cases_of_submission(const Json& result) {
  std::vector<JunitCase> cases;
  bool explained = false;
  for (const Json& test : result.at("cases")) {
    cases.push_back(junit_case(text_in(test, "name"), test));
    explained |= test.at("verdict") == result.at("verdict");
  }
  if (explained || result.at("verdict") == "AC") return cases;
  const std::string verdict = text_in(result, "verdict");
  const std::string log = text_in(result, "message");
  cases.push_back({cases.empty() ? "compile" : "score", junit_state(verdict), verdict,
                   verdict == "CE" ? "does not compile" : log, log});
  return cases;
}

/// In `verify`, a solution that fails as it should is a passing test.
JunitCase case_of_expectation(const Json& result) {
  const std::string verdict = text_in(result, "verdict");
  JunitCase test{.name = text_in(result, "solution"), .type = verdict};
  if (verdict == "SKIP" || verdict == "JE") {
    test.state = junit_state(verdict);
  } else if (result.at("as_expected") != true) {
    test.state = "failure";
  }
  const Json& expected = result.at("expected");
  test.message = fmt::format("expected {}, got {}",
                             expected.is_string() ? text_in(result, "expected") : expected.dump(), verdict);
  for (const Json& each : result.at("cases")) {
    test.seconds += each.value("cpu_ms", 0.0) / 1000;
    if (test.state.empty() || !test.details.empty() || each.at("verdict") != result.at("verdict")) continue;
    test.details =
        fmt::format("{}: {}\n{}", text_in(each, "name"), text_in(each, "message"), junit_details(each));
  }
  return test;
}

std::vector<JunitCase> cases_of_findings(const Json& findings) {
  std::vector<JunitCase> cases;
  for (const Json& finding : findings) {
    const std::string message = text_in(finding, "message");
    const std::string name = fmt::format("{} {}", text_in(finding, "problem"), text_in(finding, "case"));
    const std::string severity = text_in(finding, "severity");
    cases.push_back({fmt::format("{} ({} {})", trim(name), severity, cases.size() + 1),
                     severity == "error" ? "failure" : junit_pass, severity, message, message});
  }
  return cases;
}

std::vector<JunitCase> cases_of_mutants(const Json& mutants) {
  std::vector<JunitCase> cases;
  for (const Json& mutant : mutants) {
    const std::string status = text_in(mutant, "status");
    const char* state = status == "missed" ? "failure" : status == "killed" ? junit_pass : "skipped";
    cases.push_back({fmt::format("line {}: {}", mutant.value("line", 0), text_in(mutant, "change")), state,
                     status, status, status == "missed" ? junit_details(mutant) : ""});
  }
  return cases;
}

/// For a command whose finding is one input, or none.
JunitCase case_of_search(const Json& report) {
  const std::string command = text_in(report, "command");
  for (const char* key : {"failure", "slowest"}) {
    if (report.contains(key) && report.at(key).is_object() && report.at("ok") != true)
      return junit_case(command, report.at(key));
  }
  if (report.at("error").is_object())
    return {command, "error", "error", text_in(report.at("error"), "message")};
  return {.name = command, .state = report.at("ok") == true ? junit_pass : "failure"};
}

}  // namespace

std::string junit_of(const Json& report) {
  pugi::xml_document document;
  pugi::xml_node declaration = document.append_child(pugi::node_declaration);
  declaration.append_attribute("version") = "1.0";
  declaration.append_attribute("encoding") = "UTF-8";
  pugi::xml_node root = document.append_child("testsuites");
  const std::string command = text_in(report, "command");
  start_counts(root, "judge " + command);

  std::vector<std::pair<std::string, std::vector<JunitCase>>> verified;
  for (const Json& result : list_in(report, "results")) {
    const std::string problem = text_in(result, "problem");
    if (!result.contains("as_expected")) {
      add_suite(root, fmt::format("{}/{}", problem, text_in(result, "solution")),
                cases_of_submission(result));
      continue;
    }
    if (verified.empty() || verified.back().first != problem) verified.push_back({problem, {}});
    verified.back().second.push_back(case_of_expectation(result));
  }
  for (const auto& [problem, cases] : verified) add_suite(root, problem, cases);
  if (!list_in(report, "findings").empty())
    add_suite(root, "findings", cases_of_findings(report.at("findings")));
  if (!list_in(report, "mutants").empty()) add_suite(root, "mutants", cases_of_mutants(report.at("mutants")));
  if (!root.first_child() || report.at("error").is_object())
    add_suite(root, command, {case_of_search(report)});

  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

}  // namespace judge::report
