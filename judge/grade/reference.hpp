#pragma once

#include <mutex>

#include "grade/execution.hpp"

namespace judge::grade {

/// The solution that gives the answers that cases lack.
class Reference {
 public:
  explicit Reference(const Context& context) : context_(context) {}

  /// Built once. Null if the problem has none.
  const BuiltSolution* built(Worker& worker) const;
  /// Takes a build that was made beside other programs.
  void adopt(BuiltSolution solution) const;

  struct Attempt {
    Execution execution;
    std::optional<Blob> answer;  ///< Set if it ended well and answers are needed.
  };
  /// One run, under a generous time limit unless the options give one. There must be a reference.
  /// A warm start that crashes is repeated as an ordinary run.
  Attempt attempt(Worker& worker, const ReadyCase& ready, RunOptions options = {}) const;
  /// Throws a ProblemFault if it fails. Nothing if there is no reference, or if the interactor alone decides.
  std::optional<Blob> answer(Worker& worker, const ReadyCase& ready) const;
  /// The same, from the cache if it is there.
  std::optional<Blob> cached_answer(Worker& worker, const ReadyCase& ready) const;

 private:
  const Context& context_;
  mutable std::mutex building_;
  mutable std::optional<BuiltSolution> built_;
};

/// "the reference brute.py got RE: exit code 1"
std::string describe_failure(const BuiltSolution& reference, const score::CaseOutcome& outcome);
/// Whether a verdict needs an answer at all.
bool needs_answers(const Problem& problem);
/// The output of a run that ended well, in the form of a case's answer.
Blob as_answer(const Context& context, const BuiltSolution& built, const Execution& execution);

}  // namespace judge::grade
