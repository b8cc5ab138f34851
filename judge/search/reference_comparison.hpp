#pragma once

#include <atomic>
#include <optional>

#include "grade/grade_case.hpp"

namespace judge::search {

/// One input given to a solution and, if that ends well, to the reference.
struct ComparisonResult {
  enum class Kind {
    passed,
    failed,            ///< Also with JE, if a checker or an interactor broke.
    unchecked,         ///< It ended well, and nothing says whether its output is right.
    invalid,           ///< A program failed, on an input that a validator refuses.
    reference_failed,  ///< `result` is then the reference's.
    dropped,           ///< The solution was over a brief limit.
  };

  Kind kind = Kind::invalid;
  grade::ReadyCase ready{Blob()};
  grade::CaseResult result;
  Blob output;
  Duration reference_time{};
  std::optional<grade::CaseResult> reference_failure;  ///< Set by add_answer.
  bool blames_reference = false;
  process::Coverage solution_coverage;  ///< Of a traced run.
  process::Coverage reference_coverage;

  bool fails_with(Verdict verdict) const { return kind == Kind::failed && result.verdict == verdict; }
  bool reference_crashes_too() const { return reference_failure && is_crash(reference_failure->verdict); }
  /// As against exceeding a limit, which a brute force may well do.
  static bool is_crash(Verdict verdict) {
    return verdict == Verdict::runtime_error || verdict == Verdict::wrong_answer ||
           verdict == Verdict::judge_error;
  }
};

/// Copies of the programs that report their coverage, as far as their languages allow.
struct TracedPrograms {
  std::optional<grade::BuiltSolution> solution;
  std::optional<grade::BuiltSolution> reference;
};

struct CompareOptions {
  bool with_reference = true;               ///< Or else the solution runs alone.
  std::optional<Duration> reference_limit;  ///< In place of a generous one.
  std::optional<Duration> time_limit;       ///< The solution's, in place of the usual one.
  bool warm = true;
  bool confirm_time = true;    ///< Whether a TLE is run again, like every other failure of a warm start.
  bool confirm_answer = true;  ///< Whether the reference is then run again too.
  bool explain = true;
  bool time_limit_is_brief = false;       ///< To exceed it then means nothing: the input is dropped.
  bool reference_limit_is_brief = false;  ///< Likewise: the input is unchecked.
};

/// A solution, held against the problem's reference. Thread-safe.
class ReferenceComparison {
 public:
  /// The solution has compiled, and outlives this. Without a reference only crashes and limits are found, and
  /// what a checker or an interactor refuses. `time_limit` replaces the problem's for the solution.
  ReferenceComparison(const grade::Context& context, const grade::BuiltSolution& solution,
                      std::optional<Duration> time_limit = {});

  /// Starts warm where it can, but a failure is always that of an ordinary run, on an input that is a stored
  /// case or that the validators accept. The reference is not run if the case has its answer.
  ComparisonResult run(grade::Worker& worker, const grade::ReadyCase& ready,
                       const CompareOptions& options) const;
  /// One warm run of the traced programs. They are slower and are built otherwise, so only a pass counts.
  ComparisonResult trace(grade::Worker& worker, const grade::ReadyCase& ready, const CompareOptions& options,
                         const TracedPrograms& traced) const;
  /// Gives a failure that needed no answer the reference's answer, or else the reference's failure.
  void add_answer(grade::Worker& worker, ComparisonResult& failure, Duration reference_limit) const;
  /// Turns the reference's failure, alone or beside the solution's, into the JE that it is for the solution.
  ComparisonResult blame_reference(ComparisonResult compared) const;

  const grade::Context& context() const { return context_; }
  const grade::BuiltSolution& solution() const { return solution_; }
  const grade::BuiltSolution* reference() const { return reference_; }  ///< Null if no answers are needed.
  Duration time_limit() const { return time_limit_; }

 private:
  ComparisonResult run_once(grade::Worker& worker, const grade::ReadyCase& ready,
                            const CompareOptions& options, const TracedPrograms& traced,
                            bool& was_warm) const;
  grade::Reference::Attempt run_reference(grade::Worker& worker, const grade::ReadyCase& ready,
                                          const CompareOptions& options, const TracedPrograms& traced) const;
  grade::CaseResult judge_output(grade::Worker& worker, const grade::ReadyCase& ready,
                                 const grade::Execution& execution, const grade::RunOptions& options) const;

  const grade::Context& context_;
  const grade::BuiltSolution& solution_;
  const grade::BuiltSolution* reference_;
  Duration time_limit_;
  mutable std::atomic<bool> trusts_warm_starts_ = true;
};

}  // namespace judge::search
