#include "cli/signals.hpp"

#include <sys/time.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <string_view>

#include "base/exit_status.hpp"
#include "process/kernel.hpp"

namespace judge::cli {
namespace {

struct FallbackReports {
  std::string if_interrupted;
  std::string if_failed;
};

// A signal handler can reach nothing but globals.
std::atomic<Cancellation*> interrupt_target = nullptr;
std::atomic<const FallbackReports*> fallback_reports = nullptr;
std::atomic<bool> was_interrupted = false;

// The launchers then end the programs and remove their folders.
[[noreturn]] void exit_at_once(ExitStatus status, std::string_view message) {
  std::signal(SIGALRM, [](int) { ::_exit(static_cast<int>(ExitStatus::interrupted)); });
  [[maybe_unused]] ssize_t written = ::write(STDERR_FILENO, message.data(), message.size());
  if (const FallbackReports* reports = fallback_reports.exchange(nullptr)) {
    const std::string& report =
        status == ExitStatus::interrupted ? reports->if_interrupted : reports->if_failed;
    written = ::write(STDOUT_FILENO, report.data(), report.size());
  }
  ::_exit(static_cast<int>(status));
}

void on_interrupt(int /*number*/) {
  if (!was_interrupted.exchange(true)) {
    // The repeat is for a last message that nobody reads.
    const itimerval grace{.it_interval = {0, 50'000}, .it_value = {0, 850'000}};
    ::setitimer(ITIMER_REAL, &grace, nullptr);
  }
  Cancellation* target = interrupt_target;
  if (target == nullptr) exit_at_once(ExitStatus::interrupted, "");
  target->request();
}

void on_overdue(int /*number*/) { exit_at_once(ExitStatus::interrupted, "\ninterrupted\n"); }

void on_cpu_limit(int /*number*/) {
  exit_at_once(ExitStatus::could_not_judge,
               "\nerror: the judge has used up the CPU time that the shell's ulimit -t allows\n");
}

void on_crash(int /*number*/) {
  exit_at_once(ExitStatus::could_not_judge,
               "\nerror: the judge itself crashed, by a bug of its own or under a very low ulimit\n");
}

void on_failed_write(int /*number*/) {}

void handle_signal(int number, void (*handler)(int)) {
  struct sigaction action {};
  action.sa_handler = handler;
  action.sa_flags = SA_RESTART | SA_ONSTACK | SA_NODEFER;
  ::sigaction(number, &action, nullptr);
}

void handle_crashes() {
  // A sanitizer's handlers say more than ours.
  if (struct sigaction old{}; ::sigaction(SIGSEGV, nullptr, &old) != 0 || old.sa_handler != SIG_DFL) return;
  static std::array<char, 64 << 10> spare_stack;
  const stack_t stack{.ss_sp = spare_stack.data(), .ss_size = spare_stack.size()};
  ::sigaltstack(&stack, nullptr);
  for (const int number : {SIGSEGV, SIGABRT, SIGILL, SIGFPE}) handle_signal(number, on_crash);
}

// The hard limit kills without notice, so the soft one is put just before it.
void handle_cpu_limit() {
  handle_signal(SIGXCPU, on_cpu_limit);
  rlimit limit{};
  if (::getrlimit(RLIMIT_CPU, &limit) != 0 || limit.rlim_max == RLIM_INFINITY || limit.rlim_max < 2) return;
  limit.rlim_cur = limit.rlim_max - 1;
  ::setrlimit(RLIMIT_CPU, &limit);
}

}  // namespace

void take_over_signals() {
  process::lift_soft_limits();
  handle_cpu_limit();
  handle_crashes();
  handle_signal(SIGALRM, on_overdue);
  // Children would inherit SIG_IGN, but not a handler.
  for (const int number : {SIGPIPE, SIGXFSZ}) handle_signal(number, on_failed_write);
  for (const int number : {SIGINT, SIGTERM, SIGQUIT}) handle_signal(number, on_interrupt);
  // Under nohup a hangup stays ignored.
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) handle_signal(SIGHUP, on_interrupt);
  std::signal(SIGCHLD, SIG_DFL);
}

void interrupt_through(Cancellation& cancellation) { interrupt_target = &cancellation; }

void set_fallback_reports(std::string if_interrupted, std::string if_failed) {
  // Never destroyed, since a signal may come at any time.
  static const auto* reports = new FallbackReports{std::move(if_interrupted), std::move(if_failed)};
  fallback_reports = reports;
}

void drop_fallback_reports() { fallback_reports = nullptr; }

}  // namespace judge::cli
