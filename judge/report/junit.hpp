#pragma once

#include <string>
#include <vector>

#include "suite/solution_result.hpp"

namespace judge::report {

struct TestResult {
  enum class State { passed, failed, error, skipped };

  std::string name;
  State state = State::passed;
  std::string type;
  std::string message;
  std::string details;
  Duration time{};
};

struct TestSuite {
  std::string name;
  std::vector<TestResult> tests;
};

TestResult::State test_state_of(Verdict verdict);
TestResult test_of(const std::string& name, const grade::CaseResult& result);
/// A test for each case.
TestSuite tests_of(const suite::SolutionResult& judged);

std::string junit_of(const std::string& name, const std::vector<TestSuite>& suites);

}  // namespace judge::report
