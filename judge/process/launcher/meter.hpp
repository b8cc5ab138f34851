#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <vector>

#include "process/ending.hpp"
#include "process/idle_clock.hpp"
#include "process/launcher/procfs.hpp"

namespace judge::process {

/// Looks at a run's processes from time to time. The kernel's own figures come only when they have ended.
class Meter {
 public:
  static constexpr Duration period = std::chrono::milliseconds(10);

  explicit Meter(const Limits& limits) : limits_(limits), idle_(limits) {}

  /// Takes a look and names the limit that was passed, if any. `reaped` is the CPU time of processes that
  /// the launcher has waited for.
  std::optional<Ending> sample(Duration reaped);
  /// From now on this process, or none if 0, is a warm program's server. Its earlier time is not the run's.
  void note_server(pid_t server);
  Duration server_time() const {
    return server_ == 0 ? Duration() : std::max(cpu_time_of(server_) - server_start_, Duration());
  }

  Duration cpu_time() const { return cpu_time_; }
  ByteSize peak_memory() const { return peak_memory_; }
  bool saw_deep_stack() const { return saw_deep_stack_; }
  bool busy() const { return busy_; }

 private:
  std::optional<std::vector<Task>> list_processes();
  void measure_time(const std::vector<Task>& processes, Duration reaped);
  void measure_memory(const std::vector<Task>& processes);

  Limits limits_;
  IdleClock idle_;
  Duration cpu_time_{};
  ByteSize peak_memory_;
  bool saw_deep_stack_ = false;
  bool busy_ = true;
  pid_t server_ = 0;
  Duration server_start_{};
  bool server_busy_ = false;
  int samples_ = 0;
  std::map<pid_t, Duration> time_by_process_;
};

}  // namespace judge::process
