#pragma once

#include <optional>
#include <string>
#include <vector>

#include "problem/scoring.hpp"
#include "problem/written.hpp"

namespace judge {

/// The cases of one file or folder. With points, a subtask.
struct Group {
  std::string name;  ///< Empty for loose cases that lie in no group.
  std::optional<double> points;
  std::vector<std::string> depends_on;
  std::optional<Written> constraints;  ///< Narrows the description: "n=1..100".

  Aggregation aggregation = Aggregation::min;
  bool unbounded = false;  ///< A subtask without `points`: it earns whatever the checker gives.

  /// Under ScoringScheme::graders, the groups form a tree whose root is group 0.
  std::optional<std::size_t> parent;
  GraderRules grader;
};

}  // namespace judge
