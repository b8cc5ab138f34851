#pragma once

#include <sched.h>
#include <sys/types.h>

#include <optional>
#include <span>

#include "base/cancel.hpp"
#include "process/wire/channel.hpp"

namespace judge::process {

/// The judge's handle on a launcher process, which runs one program at a time.
class Launcher {
 public:
  /// `scratch` is what the launcher removes if the judge dies.
  Launcher(Mode mode, const fs::path& scratch, const Cancellation& cancellation);
  Launcher(const Launcher&) = delete;
  Launcher& operator=(const Launcher&) = delete;
  /// Returns when the launcher and all that it started are gone.
  ~Launcher();

  /// `streams` are standard input and output, and standard error unless that is to be logged.
  void start(const Request& request, std::span<const int> streams);
  /// Readable when the run has ended.
  int descriptor() const { return channel_->descriptor(); }
  /// Waits for the end of the run. A request to cancel ends it.
  RunReport finish();
  /// How the run is doing just now. If it has ended it counts as busy, and `finish` will not wait.
  Progress probe();
  bool finished() const { return run_report_.has_value(); }
  void pin(const cpu_set_t& cores);
  void stop();
  /// Whether it can take another run, which it cannot after an exception cut one short.
  bool ready() const { return !running_; }

 private:
  Message receive();
  [[noreturn]] void fail() const;

  const Cancellation& cancellation_;
  std::optional<Channel> channel_;
  pid_t id_ = 0;
  bool running_ = false;
  std::optional<RunReport> run_report_;
};

}  // namespace judge::process
