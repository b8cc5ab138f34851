#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "compare/options.hpp"
#include "problem/case.hpp"
#include "problem/checking.hpp"
#include "problem/group.hpp"
#include "problem/policies.hpp"
#include "problem/solution.hpp"

namespace judge {

/// Files in the working folder that stand in for standard input and output. Either may be empty.
struct NamedFiles {
  std::string read;
  std::string write;
};

/// How to find the time limit of a package that states none: the slowest case of the solutions marked
/// `sets_time_limit`, times the multiplier, rounded up to a positive multiple of the resolution.
struct DerivedTimeLimit {
  double multiplier = 5;
  Duration resolution = std::chrono::seconds(1);
};

/// A problem as plain values, whatever format it was read from. Paths are absolute.
struct Problem {
  std::string name;
  std::string title;
  std::string source;
  std::string format = "native";  ///< For people to read. Judging goes by `policies`.
  Policies policies;
  fs::path folder;            ///< Holds problem.yaml, or the loose cases.
  fs::path cases_folder;      ///< Where --save and `add` write, and answers.lock lies. Empty if read-only.
  fs::path settings_folder;   ///< Where problem.yaml is or would be. Empty for a package or a zip.
  fs::path solutions_folder;  ///< May not exist.
  fs::path statement;         ///< Empty if there is none.
  /// Where cases were looked for, in words, for the error when there are none.
  std::vector<std::string> searched;

  Duration time_limit = std::chrono::seconds(2);
  std::optional<DerivedTimeLimit> derived_time_limit;  ///< If set, time_limit is not known yet.
  std::map<std::string, double> time_multipliers;      ///< By language.
  ByteSize memory_limit = ByteSize::mebibytes(1024);
  ByteSize output_limit = ByteSize::mebibytes(256);
  NamedFiles io;

  std::optional<Written> input_format;
  std::vector<Written> functions;  ///< Accepted signatures.
  std::vector<Tool> validators;
  std::optional<Tool> generator;  ///< For searches. Its arguments may hold {seed}.

  Checking checking;
  std::vector<std::string> checker_arguments;  ///< Also for the interactor. A case may have its own.
  compare::Options comparison;
  std::optional<Tool> interactor;

  Scoring scoring;
  std::vector<Group> groups;
  std::vector<Case> cases;  ///< In judging order.
  std::vector<ToolTest> tool_tests;
  std::vector<Solution> solutions;
  std::optional<Solution> reference;  ///< Gives the answers that cases lack.
  /// Overlay, constants and include paths that apply to any solution of this problem.
  program::Source solution_defaults;

  std::vector<Warning> warnings;
  std::string unsupported;  ///< If set, why this problem cannot be judged: "it is multi-pass".
  /// Keeps the files of a zip on disk.
  std::vector<std::shared_ptr<const TempFolder>> unpacked;
};

}  // namespace judge
