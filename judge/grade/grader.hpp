#pragma once

#include <mutex>
#include <optional>

#include "grade/built_solution.hpp"
#include "grade/case_result.hpp"
#include "grade/execution.hpp"
#include "grade/inputs.hpp"
#include "grade/ready_case.hpp"

namespace judge::grade {

/// The one way from a solution and a case to a verdict: enter, prepare, grade. Its const methods are
/// thread-safe. Those that need one of the problem's programs throw a ProblemFault if it fails.
class Grader {
 public:
  /// Throws an Error if the problem cannot be judged. The session must outlive this.
  Grader(Session& session, Problem problem);
  Grader(const Grader&) = delete;
  Grader& operator=(const Grader&) = delete;

  Session& session() const { return session_; }
  const Problem& problem() const { return problem_; }
  const Inputs& inputs() const { return inputs_; }
  const Toolbox& tools() const { return tools_; }
  /// For a package that leaves its limit to be derived.
  void set_time_limit(Duration limit);

  /// Builds a solution, with a driver if it is a bare function. A compile error is no exception.
  BuiltSolution enter(Worker& worker, const Solution& solution,
                      const program::BuildOptions& options = {}) const;
  /// The problem's reference, built once. Null if there is none.
  const BuiltSolution* reference(Worker& worker) const;

  /// The case with its input and its written answer, if it has one.
  ReadyCase load(Worker& worker, const Case& test) const;
  /// The same, with the reference's answer where none is written. That answer is cached.
  ReadyCase prepare(Worker& worker, const Case& test) const;
  /// The reference's answer, under a generous time limit. Nothing if there is no reference, or if the
  /// interactor alone decides.
  std::optional<Blob> reference_answer(Worker& worker, const ReadyCase& ready) const;
  /// The output of a run that ended well, in the form of a case's answer.
  Blob as_answer(const BuiltSolution& built, const Execution& execution) const;
  /// Whether the verdict needs an answer at all.
  bool needs_answers() const;

  /// Runs a compiled solution once.
  Execution execute(Worker& worker, const BuiltSolution& built, const ReadyCase& ready,
                    const RunOptions& run_options = {}) const;
  /// Judges any text as if a whole program had printed it. SKIP if there is nothing to judge it by.
  Ruling check(Worker& worker, const ReadyCase& ready, const Blob& output) const;
  /// Checks a run's output. A ProblemFault becomes JE.
  CaseResult conclude(Worker& worker, const BuiltSolution& built, const ReadyCase& ready,
                      const Execution& execution, const RunOptions& run_options = {}) const;
  /// `execute`, then `conclude`. A ProblemFault becomes JE.
  CaseResult grade(Worker& worker, const BuiltSolution& built, const ReadyCase& ready,
                   const RunOptions& run_options = {}) const;

  /// With the language's multiplier, and widened for a debug build.
  Duration time_limit_for(const BuiltSolution& built, const Case* test) const;
  /// Covers all that the result of `grade` depends on, but for the time limit and the RunOptions.
  Hash fingerprint(Worker& worker, const BuiltSolution& built, const ReadyCase& ready) const;
  /// The verdict and the score, from one result for each of the problem's cases.
  score::Score standing(Worker& worker, const std::vector<CaseResult>& results) const;

 private:
  Hash run_key(Worker& worker, const BuiltSolution& built, const ReadyCase& ready) const;

  Session& session_;
  Problem problem_;
  Toolbox tools_;
  Inputs inputs_;
  mutable std::mutex building_reference_;
  mutable std::optional<BuiltSolution> reference_;
};

}  // namespace judge::grade
