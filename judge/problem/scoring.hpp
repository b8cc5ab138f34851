#pragma once

#include <optional>
#include <string>
#include <vector>

#include "problem/tool.hpp"

namespace judge {

enum class ScoringScheme {
  subtasks,  ///< The first failing case gives the verdict, and groups with points give the score.
  graders,   ///< Legacy Kattis: each group of a tree grades the results of its children.
};

/// How the scores of a subtask's cases, or of a problem's subtasks, become one.
enum class Aggregation { pass_fail, min, sum };

/// What the number from a checker means in a subtask.
enum class CheckerScore {
  share,          ///< Up to 1, a share of the case's worth; above 1, points.
  points,         ///< Points, cut off at the case's worth.
  percent,        ///< Hundredths of the case's worth.
  strict_points,  ///< Points; a score that the rules of Kattis 2025-09 forbid is JE.
};

/// One group's testdata.yaml, with what it inherits.
struct GraderRules {
  bool stop_at_failure = true;
  bool custom = false;  ///< Scoring::grader decides, not the default grader.
  std::vector<std::string> flags;
  double accept_score = 1;
  double reject_score = 0;
  std::optional<double> best_score;  ///< The better end of the group's range, if it is finite.
};

struct Scoring {
  ScoringScheme scheme = ScoringScheme::subtasks;

  Aggregation total = Aggregation::sum;
  std::optional<double> max_score;  ///< If the package states it.
  CheckerScore checker_score = CheckerScore::share;

  bool scored = false;  ///< Under graders: whether the root's score means anything.
  bool lower_is_better = false;
  std::optional<Tool> grader;
};

}  // namespace judge
