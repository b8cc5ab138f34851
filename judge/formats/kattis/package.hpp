#pragma once

#include <string>
#include <vector>

#include "formats/yaml/node.hpp"
#include "problem/problem.hpp"

namespace judge::formats::kattis {

enum class Version {
  legacy,
  draft,    ///< 2023-07: the newer layout, often with the older keys.
  current,  ///< 2025-09.
};

/// A package while it is being read: the problem so far, and what problem.yaml tells the other parts.
struct Package {
  Problem problem;
  Version version = Version::legacy;
  bool scoring = false;
  bool interactive = false;
  bool wants_custom_checker = false;
  bool states_output_limit = false;
  std::vector<std::string> checker_arguments;
  std::map<std::string, std::vector<std::string>> jury_flags;  ///< For the package's own programs.
  GraderRules root_rules;                                      ///< Early packages put these in problem.yaml.

  void warn(const Location& where, std::string message);
  void warn_of_unknown_keys(const YamlNode& map, const std::vector<std::string>& known);
  /// Those of the node's words that are `known`, in lower case. Warns of the others.
  std::vector<std::string> known_words(const YamlNode& node, const std::vector<std::string>& known);
  /// "LEAD: a, b, c and 4 more", if there are any names.
  void warn_of_all(const fs::path& where, const std::string& lead, const std::vector<std::string>& names);

  /// What the folder holds, in byte order, without the names that count as absent.
  std::vector<fs::path> list(const fs::path& folder);
  /// Reads a YAML file, with the package's constants filled in.
  YamlNode read(const fs::path& file);
  /// Sets the rule that a key of testdata.yaml stands for. False if it is no such key.
  bool apply_grader_key(const YamlEntry& entry, GraderRules& rules);
};

/// The texts of a list, or the blank-separated words of a scalar.
std::vector<std::string> arguments_in(const YamlNode& node);

}  // namespace judge::formats::kattis
