#pragma once

#include <map>
#include <string>
#include <vector>

#include "problem/problem.hpp"

namespace judge::formats {

using NewSettings = std::map<std::string, std::string>;  ///< Keys of problem.yaml, with their texts.

struct SavedSettings {
  fs::path file;
  std::vector<std::string> saved;  ///< The keys that were new, or have another value now.
  std::vector<Warning> refused;    ///< For each key that a person's file gives another value.
};

/// Saves to the judge's own file in the problem's settings folder: problem.yaml or, if a person wrote or
/// edited that, problem.saved.yaml. Atomic. Throws if the problem is read-only.
SavedSettings save_settings(const Problem& problem, const NewSettings& settings);
/// Gives a source's own folder a problem.yaml, by which other sources know to leave it out.
void mark_own_folder(const Problem& problem);

/// How the problem's settings name a file, and a program with its arguments.
std::string path_setting(const Problem& problem, const fs::path& file);
std::string tool_setting(const Problem& problem, const Tool& tool);

}  // namespace judge::formats
