#pragma once

#include "problem/verdict.hpp"

namespace judge::workflow {

/// How a command went. The values are its exit status, and the greater of two wins.
enum class Outcome { fine = 0, found_failure = 1, could_not_judge = 2, interrupted = 130 };

inline Outcome outcome_of(Verdict verdict) {
  if (verdict == Verdict::accepted) return Outcome::fine;
  if (verdict == Verdict::judge_error || verdict == Verdict::skipped) return Outcome::could_not_judge;
  return Outcome::found_failure;
}

}  // namespace judge::workflow
