#include "cli/signals.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <ctime>

#include "base/exit_status.hpp"

namespace judge::cli {
namespace {

// A signal handler can reach nothing but globals.
std::atomic<Cancellation*> interrupt_target = nullptr;
std::atomic<std::time_t> first_interrupt = 0;

void on_interrupt(int /*number*/) {
  Cancellation* target = interrupt_target;
  const std::time_t now = std::time(nullptr);
  std::time_t first = 0;
  const bool insists = !first_interrupt.compare_exchange_strong(first, now) && now > first + 1;
  if (target == nullptr || insists) ::_exit(static_cast<int>(ExitStatus::interrupted));
  target->request();
}

void on_failed_write(int /*number*/) {}

void handle_signal(int number, void (*handler)(int)) {
  struct sigaction action {};
  action.sa_handler = handler;
  action.sa_flags = SA_RESTART;
  ::sigaction(number, &action, nullptr);
}

}  // namespace

void take_over_signals() {
  // Children would inherit SIG_IGN, but not a handler.
  for (const int number : {SIGPIPE, SIGXFSZ}) handle_signal(number, on_failed_write);
  for (const int number : {SIGINT, SIGTERM}) handle_signal(number, on_interrupt);
  // Under nohup a hangup stays ignored.
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) handle_signal(SIGHUP, on_interrupt);
  std::signal(SIGCHLD, SIG_DFL);
}

void interrupt_through(Cancellation& cancellation) { interrupt_target = &cancellation; }

}  // namespace judge::cli
