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
  /// Under a generous time limit. Nothing if there is no reference, or if the interactor alone decides.
  std::optional<Blob> answer(Worker& worker, const ReadyCase& ready) const;
  /// The same, from the cache if it is there.
  std::optional<Blob> cached_answer(Worker& worker, const ReadyCase& ready) const;

 private:
  const Context& context_;
  mutable std::mutex building_;
  mutable std::optional<BuiltSolution> built_;
};

/// Whether a verdict needs an answer at all.
bool needs_answers(const Problem& problem);
/// The output of a run that ended well, in the form of a case's answer.
Blob as_answer(const Context& context, const BuiltSolution& built, const Execution& execution);

}  // namespace judge::grade
