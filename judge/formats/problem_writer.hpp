#pragma once

#include <map>
#include <string>
#include <vector>

#include "formats/case_text.hpp"
#include "formats/yaml/quote.hpp"

namespace judge::formats {

/// The files of a problem that is about to be written.
struct NewProblem {
  std::string name;  ///< Safe as a folder's name.
  /// Contents by path, as in a problem that is one folder: "problem.yaml", "testcases/samples.yaml",
  /// "solutions/main.cpp".
  std::map<fs::path, std::string> files;
};

/// The folder that problem.yaml would go to: parent/problems/NAME if parent has problems/, else parent/NAME.
fs::path new_problem_folder(const fs::path& parent, const std::string& name);
/// Writes the problem there, and returns the files written. Beside a problems/ that has testcases/ or
/// solutions/ next to it, those are used. Throws rather than overwrite anything.
std::vector<fs::path> write_new_problem(const fs::path& parent, const NewProblem& problem);

}  // namespace judge::formats
