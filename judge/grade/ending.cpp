#include "grade/ending.hpp"

#include <fmt/format.h>

#include <csignal>

#include "base/text.hpp"
#include "program/crash.hpp"

namespace judge::grade {
namespace {

CaseOutcome failed_with(Verdict verdict, std::string message) {
  CaseOutcome outcome;
  outcome.verdict = verdict;
  outcome.message = std::move(message);
  return outcome;
}

CaseOutcome crash_outcome(const program::Program& program, const process::Result& result) {
  CaseOutcome outcome = failed_with(Verdict::runtime_error, process::describe_ending(result));
  if (const auto crash = program::explain_crash(program, result.errors)) {
    // Without a place, the cause alone would hide how the run ended.
    outcome.message = crash->where.line > 0
                          ? program::to_string(*crash)
                          : fmt::format("{}: {}", outcome.message, program::to_string(*crash));
  }
  return outcome;
}

CaseOutcome limit_outcome(const program::Program& program, const process::Result& result,
                          const process::Limits& limits) {
  using process::Ending;
  if (result.ending == Ending::memory_limit ||
      (!result.succeeded() && program::ran_out_of_memory(program, result.errors))) {
    return failed_with(Verdict::memory_limit, "over the limit of " + to_string(limits.memory));
  }
  if (result.ending == Ending::output_limit) {
    return failed_with(Verdict::output_limit,
                       fmt::format("printed more than the limit of {}", to_string(limits.output)));
  }
  if (result.ending == Ending::cpu_limit || result.cpu_time > limits.cpu_time) {
    return over_time_limit(limits.cpu_time);
  }
  if (result.ending == Ending::idle) {
    return failed_with(Verdict::time_limit,
                       fmt::format("idle: stopped after {} on the clock, with {} of CPU time",
                                   to_string(result.wall_time), to_string(result.cpu_time)));
  }
  return result.succeeded() ? failed_with(Verdict::accepted, {}) : crash_outcome(program, result);
}

}  // namespace

CaseOutcome over_time_limit(Duration limit) {
  return failed_with(Verdict::time_limit, "over the limit of " + to_string(limit));
}

CaseOutcome rule_on_ending(const program::Program& program, const process::Result& result,
                           const process::Limits& limits) {
  if (result.ending == process::Ending::not_started) throw Error(result.start_failure);
  constexpr int loader_failed = 127;
  if (const std::size_t at = result.errors.find("error while loading shared libraries");
      result.exit_code == loader_failed && at != std::string::npos) {
    throw Error(fmt::format("{} cannot start: {}", program.source.filename().string(),
                            printable(split_lines(std::string_view(result.errors).substr(at)).front())),
                "put the library's folder on LD_LIBRARY_PATH");
  }
  CaseOutcome outcome = limit_outcome(program, result, limits);
  if (result.deep_stack && (outcome.verdict == Verdict::memory_limit || result.signal == SIGSEGV))
    outcome.hint = "most of its memory was stack: look for a recursion that is endless or too deep";
  if (is_failure(outcome.verdict) && !result.denied.empty()) {
    outcome.hint =
        fmt::format("it tried to {}, which the sandbox refuses; --no-sandbox allows it", result.denied);
  }
  return outcome;
}

}  // namespace judge::grade
