#pragma once

#include <sched.h>

namespace judge::process {

/// Keeps the calling thread on the core that it is on, for as long as this lives.
class PinnedThread {
 public:
  PinnedThread() {
    ::sched_getaffinity(0, sizeof before_, &before_);
    if (const int current = ::sched_getcpu(); current >= 0) CPU_SET(current, &core_);
    ::sched_setaffinity(0, sizeof core_, &core_);
  }
  PinnedThread(const PinnedThread&) = delete;
  PinnedThread& operator=(const PinnedThread&) = delete;
  ~PinnedThread() { ::sched_setaffinity(0, sizeof before_, &before_); }

  const cpu_set_t& core() const { return core_; }

 private:
  cpu_set_t before_{};
  cpu_set_t core_{};
};

}  // namespace judge::process
