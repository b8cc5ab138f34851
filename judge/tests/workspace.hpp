#pragma once

#include <map>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "tests/child.hpp"
#include "tests/support/scratch.hpp"

namespace judge::test {

/// A folder in which a user runs the built judge. Workspaces share one cache, kept in the build folder, so
/// that a program that many tests use is compiled once.
class Workspace : public Scratch {
 public:
  Workspace();

  /// `line` is split as a shell would, with nothing expanded: "submit a.cpp --time-limit 1s".
  Finished judge(std::string_view line, std::string_view input = {}) const;
  /// With --json. The report's `status` field is checked against the exit status.
  nlohmann::json report(std::string_view line) const;
  /// Leaves the judge running, to be signalled or talked to.
  Child start(std::string_view line, Streams streams = Streams::pipes) const;
  /// Runs a bash script here, with the judge on PATH.
  Finished shell(std::string_view script) const;

  /// For tests that count on an empty cache, or damage it. Returns its folder.
  fs::path use_private_cache();
  /// Writes tests/NAME.in and tests/NAME.ans.
  void add_case(const std::string& name, std::string_view input, std::string_view answer) const;

  std::map<std::string, std::string> environment;  ///< Added to the test's own.
  fs::path subfolder;                              ///< Where commands run.

 private:
  Scratch home_;
};

/// The verdicts of a result's cases, such as "AC WA AC".
std::string case_verdicts(const nlohmann::json& result);

}  // namespace judge::test
