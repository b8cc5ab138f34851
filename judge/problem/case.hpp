#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/blob.hpp"
#include "base/units.hpp"
#include "problem/tool.hpp"
#include "problem/written.hpp"

namespace judge {

/// An input drawn from the problem's description, as `judge gen` would.
struct DrawnInput {
  std::uint64_t seed = 1;
  std::string size;  ///< A number, "max", or empty to go by `position` and `count`.
  Written set;       ///< Overrides, such as "r=max c=max".
  std::size_t position = 0;
  std::size_t count = 1;  ///< Of the inputs that one `generate:` asks for.
};

/// An input printed by a generator program, its {seed} already filled in.
struct PrintedInput {
  Tool generator;
  /// Set when the generator writes this file, among others, instead of printing.
  std::string output_file;
};

/// The `args` of a function case, as a JSON array. The case's answer is then JSON too.
struct FunctionArguments {
  std::string json;
};

using CaseInput = std::variant<Blob, DrawnInput, PrintedInput, FunctionArguments>;

/// The SHA-256 digests, in hexadecimal, that a package states for a case's files.
struct PublishedDigests {
  Location where;
  std::string input;
  std::string answer;
};

struct Case {
  std::string name;       ///< Unique in its problem: "large/full-1".
  std::size_t group = 0;  ///< Index into Problem::groups.
  CaseInput input;        ///< Bytes as stored: the grader decodes byte order marks and CRLF.
  std::optional<Blob> answer;
  std::optional<Duration> time_limit;
  std::optional<double>
      points;  ///< Its worth in its subtask; by default that follows from the group's points.
  std::string note;
  bool reference_only = false;
  bool hand_written = false;  ///< Typed into YAML, so validated leniently.
  Location where;

  std::vector<std::string> solution_arguments;
  std::optional<std::vector<std::string>> checker_arguments;  ///< In place of the problem's.
  std::vector<std::string> validator_arguments;               ///< Use arguments_for_validator.
  /// For one validator alone, by its file name with or without the extension.
  std::map<std::string, std::vector<std::string>> named_validator_arguments;
  std::string only_validator;  ///< If set, the file name of the one validator that applies, or its stem.
  fs::path extra_files;        ///< A folder whose files are copied into the working folder.
  std::optional<PublishedDigests> published;
};

/// A test of the problem's own validators or checker. No solution is run on it.
struct ToolTest {
  enum class Kind { valid_input, invalid_input, right_output, wrong_output };

  Kind kind = Kind::invalid_input;
  Case test;
  Blob output;
};

bool applies_to(const Tool& validator, const Case& test);
/// All that the validator is given for this case: its own arguments, then the case's.
std::vector<std::string> arguments_for_validator(const Tool& validator, const Case& test);

}  // namespace judge
