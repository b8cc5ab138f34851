#pragma once

#include <string>
#include <vector>

#include "base/error.hpp"

namespace judge::workflow {

struct StartedProblem {
  std::string name;
  std::string argument;  ///< What to type for PROBLEM in the current folder.
  std::vector<fs::path> files;
};

/// Writes a small, complete problem. `name` may be a path. Throws rather than touch a folder that is in use.
StartedProblem start_problem(const std::string& name);

}  // namespace judge::workflow
