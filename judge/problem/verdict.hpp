#pragma once

#include <optional>
#include <string_view>

#include "base/exit_status.hpp"

namespace judge {

enum class Verdict {
  accepted,
  wrong_answer,
  time_limit,
  memory_limit,
  output_limit,
  runtime_error,
  compile_error,
  judge_error,  ///< The problem's own programs failed.
  skipped,      ///< Not run or not checked; never a pass.
};

std::string_view to_string(Verdict verdict);  ///< "AC", "WA", ...
std::optional<Verdict> parse_verdict(std::string_view code);

inline bool is_failure(Verdict verdict) {
  return verdict != Verdict::accepted && verdict != Verdict::skipped;
}

inline ExitStatus exit_status_of(Verdict verdict) {
  if (verdict == Verdict::accepted) return ExitStatus::fine;
  if (verdict == Verdict::judge_error || verdict == Verdict::skipped) return ExitStatus::could_not_judge;
  return ExitStatus::found_failure;
}

}  // namespace judge
