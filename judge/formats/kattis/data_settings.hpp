#pragma once

#include "formats/kattis/package.hpp"

namespace judge::formats::kattis {

/// What group and case files say, and pass down to all that lies below them.
struct InheritedSettings {
  GraderRules grader;
  std::vector<std::string> solution_arguments;
  std::vector<std::string> checker_arguments;
  std::vector<std::string> validator_arguments;
  std::map<std::string, std::vector<std::string>> named_validator_arguments;
  std::string only_validator;
};

/// One testdata.yaml, test_group.yaml or case's file. The keys of every version are understood.
struct DataSettings {
  InheritedSettings inherited;
  bool has_grader_keys = false;
  std::optional<double> max_score;
  bool unbounded = false;
  std::optional<Aggregation> aggregation;
  std::vector<std::string> require_pass;
  std::string description;
};

DataSettings read_data_settings(Package& package, const fs::path& file, const InheritedSettings& from_above);

}  // namespace judge::formats::kattis
