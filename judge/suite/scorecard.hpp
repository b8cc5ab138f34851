#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "grade/grade_case.hpp"
#include "suite/solution_result.hpp"

namespace judge::suite {

/// Runs the problem's grader program, on the first worker.
score::RunGrader grader_of(const grade::Context& context);
grade::CaseResult not_run(const Case& test);

/// Collects one solution's results, which arrive in any order, so that the outcome is that of running the
/// cases one by one.
class Scorecard {
 public:
  /// `order` lists the cases to run, by their index in the problem, which must outlive this.
  Scorecard(const Problem& problem, std::vector<std::size_t> order, bool fail_fast);

  std::vector<std::string> case_names() const;
  bool wants(std::size_t test) const { return positions_[test] < cutoff_; }
  void record(std::size_t test, const grade::CaseResult& result);
  /// The next result in running order, once all before it are known. Null if there is none yet.
  const grade::CaseResult* next_in_order();

  SolutionResult close(const grade::BuiltSolution& built, const score::RunGrader& run_grader = {});
  /// For a solution that compiled, with what its compiler said.
  SolutionResult close(const std::string& solution, const std::string& log,
                       const score::RunGrader& run_grader = {});

 private:
  bool passed_every_case() const;

  const Problem* problem_;
  std::vector<std::size_t> order_;
  bool fail_fast_;
  std::vector<std::size_t> positions_;      ///< In `order`, by case.
  std::vector<grade::CaseResult> results_;  ///< By case.
  std::vector<std::size_t> faults_;         ///< The positions of the JEs, sorted.
  std::size_t cutoff_;                      ///< The position from which results do not count.
  std::size_t shown_ = 0;
};

}  // namespace judge::suite
