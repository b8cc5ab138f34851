#pragma once

#include <optional>
#include <string>
#include <vector>

#include "problem/problem.hpp"

namespace judge::formats {

struct NewCase {
  std::string name;  ///< Within its group. Empty for the next free number; a taken name gets a suffix.
  std::string input;
  std::optional<std::string> answer;
  std::string note;
  bool is_call = false;  ///< The input is then a JSON array of arguments, and the answer is JSON too.
  std::string subtask;   ///< For save_findings, if it is known.
};

struct SavedCase {
  std::string name;  ///< As the problem will list it: "saved/3".
  fs::path file;
  bool is_new = true;  ///< False if the problem had this very case already; the name is then that one's.
};

/// Throws if the problem has no folder that cases can be saved to, or the user may not write there.
void require_writable(const Problem& problem);

/// Adds cases, atomically, to the judge's own file for `group` in the problem's cases folder. If a person
/// wrote or edited that file, another is started. Safe when several judges save at once.
std::vector<SavedCase> save_cases(const Problem& problem, const std::vector<NewCase>& cases,
                                  const std::string& group = "saved");

/// The same for cases that some solution fails. Where a subtask admits one, it becomes a pair of files in the
/// folder of that subtask, so that it costs points.
std::vector<SavedCase> save_findings(const Problem& problem, const std::vector<NewCase>& cases,
                                     const std::string& group = "saved");

}  // namespace judge::formats
