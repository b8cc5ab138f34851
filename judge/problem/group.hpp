#pragma once

#include <optional>
#include <string>
#include <vector>

#include "problem/written.hpp"

namespace judge {

/// The cases of one file or folder. With points, a subtask.
struct Group {
  std::string name;  ///< Empty for loose cases that lie in no group.
  std::optional<double> points;
  std::vector<std::string> depends_on;
  std::optional<Written> constraints;  ///< Narrows the description: "n=1..100".
};

}  // namespace judge
