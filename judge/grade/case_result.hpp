#pragma once

#include <memory>
#include <optional>
#include <string>

#include "grade/excerpt.hpp"
#include "problem/fault.hpp"
#include "score/score.hpp"

namespace judge::grade {

/// What a person needs to see of a case that did not pass. All of it is clipped and printable.
struct FailureDetails {
  static constexpr std::size_t most_error_bytes = 4096;

  Excerpt input;
  std::optional<Excerpt> expected;
  std::optional<Excerpt> actual;
  std::string errors;  ///< The end of standard error: the solution's, or for JE the failing program's.
  std::string dialogue;
};

/// The part of a failed case that is to blame, where its input holds several tests.
struct FailedSubTest {
  std::size_t number = 0;  ///< From 1.
  std::size_t count = 0;
  FailureDetails details;
};

/// One solution on one case. Small enough to keep for every case.
struct CaseResult : score::CaseOutcome {
  std::string name;
  bool ran = false;  ///< Tells an unchecked case from one that was left out.
  Duration cpu_time{};
  Duration wall_time{};
  ByteSize peak_memory;
  Duration time_limit{};
  std::optional<double> points;  ///< What it earns, once all of the solution's cases are scored.
  double patience = 1;           ///< As in RunOptions.
  bool cut_short = false;        ///< It did not exit by itself.
  bool new_answer = false;       ///< It is the reference's, which printed another answer than before.
  bool reused = false;           ///< It is an earlier command's.
  /// Another verdict that the same program got on the same case.
  std::optional<Verdict> other_verdict;
  std::shared_ptr<const FailedSubTest> subtest;
  std::shared_ptr<const FailureDetails> details;  ///< For a failed or unchecked case, if it was asked for.
};

/// The JE of a case that could not be judged. `input` is null if there is none yet.
CaseResult result_of_fault(const std::string& case_name, const ProblemFault& fault,
                           const Blob* input = nullptr);

}  // namespace judge::grade
