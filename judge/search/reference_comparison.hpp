#pragma once

#include <atomic>
#include <optional>

#include "grade/grade_case.hpp"

namespace judge::search {

/// One input given to a suspect and, if it ends well, to the reference.
struct Trial {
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

struct Terms {
  std::optional<Duration> reference_limit;  ///< Without one, the suspect runs alone.
  std::optional<Duration> time_limit;       ///< The suspect's, in place of the usual one.
  bool warm = true;
  bool confirm_time = true;    ///< Whether a TLE is run again, like every other failure of a warm start.
  bool confirm_answer = true;  ///< Whether the reference is then run again too.
};

/// A suspect and the reference that it is held against. Thread-safe.
class Duel {
 public:
  /// Both have compiled, and outlive this. Without a reference only crashes and limits are found, and what a
  /// checker or an interactor refuses. `time_limit` replaces the problem's for the suspect.
  Duel(const grade::Context& context, const grade::BuiltSolution& suspect,
       const grade::BuiltSolution* reference, std::optional<Duration> time_limit = {});

  /// Starts warm where it can, but a failure is always that of an ordinary run.
  Trial run(grade::Worker& worker, const Blob& input, const Terms& terms) const;
  /// Gives a failure that needed no answer the reference's, if it has one in time.
  void add_answer(grade::Worker& worker, Trial& trial, Duration reference_limit) const;
  /// Turns the reference's failure into the JE that it is for the suspect.
  Trial blame_reference(Trial trial) const;

  const grade::Context& context() const { return context_; }
  const grade::BuiltSolution* reference() const { return reference_; }  ///< Null if no answers are needed.
  Duration time_limit() const { return time_limit_; }
  Duration generous_reference_limit() const;

 private:
  Trial run_once(grade::Worker& worker, const grade::ReadyCase& ready, const Terms& terms,
                 bool& was_warm) const;

  const grade::Context& context_;
  const grade::BuiltSolution& suspect_;
  const grade::BuiltSolution* reference_;
  Duration time_limit_;
  mutable std::atomic<bool> trusts_warm_starts_ = true;
};

}  // namespace judge::search
