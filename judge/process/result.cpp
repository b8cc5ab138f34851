#include "process/result.hpp"

#include <fmt/format.h>

#include <array>
#include <csignal>

namespace judge::process {
namespace {

struct KnownSignal {
  int number;
  std::string_view name;
  std::string_view meaning;
};

constexpr std::array<KnownSignal, 18> known_signals{{
    {SIGSEGV, "SIGSEGV", "invalid memory access"},
    {SIGABRT, "SIGABRT", "aborted"},
    {SIGFPE, "SIGFPE", "division by zero"},
    {SIGBUS, "SIGBUS", "invalid memory access"},
    {SIGILL, "SIGILL", "illegal instruction"},
    {SIGTRAP, "SIGTRAP", "trap"},
    {SIGKILL, "SIGKILL", "killed"},
    {SIGTERM, "SIGTERM", "terminated"},
    {SIGINT, "SIGINT", "interrupted"},
    {SIGQUIT, "SIGQUIT", "quit"},
    {SIGHUP, "SIGHUP", "hung up"},
    {SIGPIPE, "SIGPIPE", "broken pipe"},
    {SIGALRM, "SIGALRM", "alarm"},
    {SIGSYS, "SIGSYS", "forbidden system call"},
    {SIGXCPU, "SIGXCPU", "out of CPU time"},
    {SIGXFSZ, "SIGXFSZ", "file too large"},
    {SIGUSR1, "SIGUSR1", "user signal"},
    {SIGUSR2, "SIGUSR2", "user signal"},
}};

const KnownSignal* find_signal(int number) {
  for (const KnownSignal& known : known_signals) {
    if (known.number == number) return &known;
  }
  return nullptr;
}

}  // namespace

std::string signal_name(int signal) {
  const KnownSignal* known = find_signal(signal);
  return known != nullptr ? std::string(known->name) : fmt::format("signal {}", signal);
}

std::string describe_ending(const Result& result) {
  switch (result.ending) {
    case Ending::exited:
      return fmt::format("exit code {}", result.exit_code);
    case Ending::signalled: {
      const KnownSignal* known = find_signal(result.signal);
      return known != nullptr ? fmt::format("{} ({})", known->name, known->meaning)
                              : signal_name(result.signal);
    }
    case Ending::memory_limit:
      return "over the memory limit";
    case Ending::output_limit:
      return "over the output limit";
    case Ending::cpu_limit:
      return "over the time limit";
    case Ending::idle:
      return fmt::format("idle: {} of CPU time in {}", to_string(result.cpu_time),
                         to_string(result.wall_time));
    case Ending::process_limit:
      return "too many processes";
    case Ending::not_started:
      return result.start_failure;
    case Ending::stopped:
      return "stopped";
  }
  return {};
}

}  // namespace judge::process
