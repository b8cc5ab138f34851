#include "commands/mutate/survivor.hpp"

namespace judge::commands::mutate {

std::optional<Witness> prove(const grade::Context& context, grade::Worker& worker,
                             const grade::BuiltSolution& mutant, const grade::ReadyCase& ready) {
  constexpr int most_runs = 8;
  constexpr double clear_excess = 1.5;
  const Clock::time_point start = Clock::now();
  grade::CaseResult result;
  for (int run = 0; run < most_runs && time_since(start) < std::chrono::milliseconds(500); ++run) {
    result = grade_case(context, worker, mutant, ready, {.patience = clear_excess, .confirm = false});
    if (!is_failure(result.verdict) || result.verdict == Verdict::judge_error) return std::nullopt;
    const Duration clearly_slow = scaled(result.time_limit, clear_excess);
    if (result.verdict == Verdict::time_limit && result.cpu_time < clearly_slow &&
        result.cpu_time > result.time_limit) {
      return std::nullopt;
    }
  }
  return Witness{ready, result};
}

}  // namespace judge::commands::mutate
