#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "input/description.hpp"
#include "problem/problem.hpp"

namespace judge::commands::exporting {

/// DOMjudge reads the same format, but wants no folder around it in a zip, and no links.
enum class Layout { kattis, domjudge };

/// What goes into an exported package.
struct PackageContents {
  /// Each case has a Blob for its input, an answer, and its group's `validator_arguments`. Each solution is
  /// expected to get one verdict or else a partial score. `depends_on` lists indirect dependencies too.
  Problem problem;
  Layout layout = Layout::kattis;
  const input::Description* description = nullptr;
  /// The descriptions that their groups' constraints add conditions to, by the flag that asks for each.
  std::map<std::string, const input::Description*> conditioned;
  /// All the files that a program is built from, such as its headers.
  std::function<std::vector<fs::path>(const program::Source&)> files_of;
};

bool has_points(const Problem& problem);
/// The folder of include/ that can hold this grader. Empty if the package cannot have it built with
/// submissions.
std::string include_folder_for(const fs::path& grader, Layout layout);
/// The name with only the characters that the format allows.
std::string portable_name(std::string_view name);

/// Copies a program with all its files into `folder`, and returns its path there.
fs::path copy_program(const PackageContents& contents, const program::Source& source, const fs::path& folder);

}  // namespace judge::commands::exporting
