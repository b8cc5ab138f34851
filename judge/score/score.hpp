#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "compare/difference.hpp"
#include "problem/problem.hpp"

namespace judge::score {

/// What came of one case. Scoring takes one for each of Problem::cases, in that order.
struct CaseOutcome {
  Verdict verdict = Verdict::skipped;  ///< Also for a case that has not been run.
  std::optional<double> score;         ///< Kattis's score.txt, or testlib's `points`.
  std::optional<double> multiplier;    ///< Kattis's score_multiplier.txt, or testlib's _pc(n) as n / 100.
  std::string message;
  std::string hint;  ///< The likely cause of a failure.
  std::optional<compare::Difference> difference;
};

struct GroupScore {
  std::string name;
  Verdict verdict = Verdict::skipped;
  double score = 0;
  std::optional<double> max_score;  ///< Unknown where the checker may give any score.
};

/// How a solution did on the whole problem.
struct Score {
  Verdict verdict = Verdict::skipped;
  std::optional<double> score;  ///< Set if the problem has scores.
  std::optional<double> max_score;
  std::vector<GroupScore> groups;                  ///< The subtasks.
  std::vector<std::optional<double>> case_scores;  ///< One for each case.
  std::string message;                             ///< Why it is JE, when no case is.
};

/// Whether a score is below its target by more than rounding explains.
bool falls_short(double score, double target);

/// Runs Scoring::grader with these arguments and this standard input, and returns what it printed.
/// If the grader fails, it throws an Error, whose message becomes that of a JE.
using RunGrader = std::function<std::string(const std::vector<std::string>&, const std::string&)>;

/// Cases that were skipped leave the verdict alone and earn nothing. With nothing checked it is SKIP.
Score score_of(const Problem& problem, const std::vector<CaseOutcome>& outcomes,
               const RunGrader& run_grader = {});

/// Follows a solution's failures to tell which cases can no longer change its verdict or its score.
/// In a problem with neither subtasks nor graders every case stays wanted. Not thread-safe.
class MootCases {
 public:
  explicit MootCases(const Problem& problem);  ///< The problem must outlive this.

  void record(std::size_t case_index, Verdict verdict);  ///< In any order.
  bool contains(std::size_t case_index) const;

 private:
  void record_in_subtasks(std::size_t case_index);
  void record_in_tree(std::size_t case_index);

  const Problem* problem_;
  std::vector<std::size_t> moot_from_;  ///< For each group, the case index from which its cases are moot.
};

}  // namespace judge::score
