#pragma once

#include <algorithm>

#include "process/limits.hpp"

namespace judge::process {

/// Decides when a run has passed its wall limit. It charges the time spent computing and the time spent
/// asleep, but not the time spent waiting for a core, so the load on the machine does not matter.
class IdleClock {
 public:
  explicit IdleClock(const Limits& limits)
      : limit_(limits.wall_time > Duration::zero() ? limits.wall_time
                                                   : 2 * limits.cpu_time + std::chrono::seconds(1)) {}

  /// Accounts for the time since the last call, of which at most `most` is put down to sleep.
  void advance(bool asleep, Duration most) {
    // A longer gap means that the watcher itself was stopped, as by Ctrl-Z.
    const Duration step = std::min<Duration>(time_since(last_), std::chrono::seconds(1));
    last_ = Clock::now();
    elapsed_ += step;
    if (asleep) asleep_ += std::clamp(most, Duration::zero(), step);
  }

  bool expired(Duration cpu_time) const {
    const bool starved = elapsed_ > std::max<Duration>(limit_ * longest_wait, std::chrono::minutes(1));
    return starved || std::min(elapsed_, asleep_ + cpu_time) > limit_;
  }

 private:
  static constexpr int longest_wait = 30;  // In wall limits: even a run that never gets a core must end.

  Duration limit_;
  Clock::time_point last_ = Clock::now();
  Duration elapsed_{};
  Duration asleep_{};
};

}  // namespace judge::process
