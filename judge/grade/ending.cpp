#include "grade/ending.hpp"

#include <fmt/format.h>

#include <csignal>

#include "program/crash.hpp"

namespace judge::grade {
namespace {

Ruling failed_with(Verdict verdict, std::string message) {
  Ruling ruling;
  ruling.verdict = verdict;
  ruling.message = std::move(message);
  return ruling;
}

Ruling crash_ruling(const program::Program& program, const process::Result& result) {
  Ruling ruling = failed_with(Verdict::runtime_error, process::describe_ending(result));
  if (const auto crash = program::explain_crash(program, result.errors)) {
    // Without a place, the cause alone would hide how the run ended.
    ruling.message = crash->where.line > 0
                         ? program::to_string(*crash)
                         : fmt::format("{}: {}", ruling.message, program::to_string(*crash));
  }
  return ruling;
}

Ruling limit_ruling(const program::Program& program, const process::Result& result,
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
    return failed_with(Verdict::time_limit, "over the limit of " + to_string(limits.cpu_time));
  }
  if (result.ending == Ending::idle) {
    return failed_with(Verdict::time_limit,
                       fmt::format("idle: stopped after {} on the clock, with {} of CPU time",
                                   to_string(result.wall_time), to_string(result.cpu_time)));
  }
  return result.succeeded() ? failed_with(Verdict::accepted, {}) : crash_ruling(program, result);
}

}  // namespace

Ruling rule_on_ending(const program::Program& program, const process::Result& result,
                      const process::Limits& limits) {
  if (result.ending == process::Ending::not_started) throw Error(result.start_failure);
  Ruling ruling = limit_ruling(program, result, limits);
  if (result.deep_stack && (ruling.verdict == Verdict::memory_limit || result.signal == SIGSEGV))
    ruling.hint = "most of its memory was stack: look for a recursion that is endless or too deep";
  if (is_failure(ruling.verdict) && !result.denied.empty()) {
    ruling.hint =
        fmt::format("it tried to {}, which the sandbox refuses; --no-sandbox allows it", result.denied);
  }
  return ruling;
}

}  // namespace judge::grade
