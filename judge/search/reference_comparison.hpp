#pragma once

#include <atomic>
#include <optional>

#include "grade/grade_case.hpp"

namespace judge::search {

/// One input given to a suspect and, if it ends well, to the reference.
struct ComparisonResult {
  enum class Kind {
    passed,
    failed,            ///< Also with JE, if a checker or an interactor broke.
    unchecked,         ///< It ended well, and nothing says whether its output is right.
    invalid,           ///< A validator program refused the input, so nothing ran.
    reference_failed,  ///< `result` is then the reference's.
  };

  Kind kind = Kind::invalid;
  grade::ReadyCase ready{Blob()};
  grade::CaseResult result;
  Blob output;
  Duration reference_time{};

  bool fails_with(Verdict verdict) const { return kind == Kind::failed && result.verdict == verdict; }
};

struct CompareOptions {
  std::optional<Duration> reference_limit;  ///< Without one, the suspect runs alone.
  std::optional<Duration> time_limit;       ///< The suspect's, in place of the usual one.
  bool warm = true;
  bool confirm_time = true;    ///< Whether a TLE is run again, like every other failure of a warm start.
  bool confirm_answer = true;  ///< Whether the reference is then run again too.
};

/// A suspect and the reference that it is held against. Thread-safe.
class ReferenceComparison {
 public:
  /// Both have compiled, and outlive this. Without a reference only crashes and limits are found, and what a
  /// checker or an interactor refuses. `time_limit` replaces the problem's for the suspect.
  ReferenceComparison(const grade::Context& context, const grade::BuiltSolution& suspect,
       const grade::BuiltSolution* reference, std::optional<Duration> time_limit = {});

  /// Starts warm where it can, but a failure is always that of an ordinary run.
  ComparisonResult run(grade::Worker& worker, const Blob& input, const CompareOptions& options) const;
  /// Gives a failure that needed no answer the reference's, if it has one in time.
  void add_answer(grade::Worker& worker, ComparisonResult& compared, Duration reference_limit) const;
  /// Turns the reference's failure into the JE that it is for the suspect.
  ComparisonResult blame_reference(ComparisonResult compared) const;

  const grade::Context& context() const { return context_; }
  const grade::BuiltSolution* reference() const { return reference_; }  ///< Null if no answers are needed.
  Duration time_limit() const { return time_limit_; }
  Duration generous_reference_limit() const;

 private:
  ComparisonResult run_once(grade::Worker& worker, const grade::ReadyCase& ready, const CompareOptions& options,
                 bool& was_warm) const;

  const grade::Context& context_;
  const grade::BuiltSolution& suspect_;
  const grade::BuiltSolution* reference_;
  Duration time_limit_;
  mutable std::atomic<bool> trusts_warm_starts_ = true;
};

}  // namespace judge::search
