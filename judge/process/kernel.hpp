#pragma once

// What this kernel offers a sandbox. Shared by the judge and the launcher.

#include <linux/seccomp.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

namespace judge::process {

/// The Landlock versions that first cover each of these.
constexpr int landlock_with_moves = 2;
constexpr int landlock_with_truncation = 3;
constexpr int landlock_with_signals = 6;

/// 0 without Landlock.
inline int landlock_version() {
  constexpr unsigned ask_for_version = 1;
  return std::max(0, static_cast<int>(::syscall(SYS_landlock_create_ruleset, nullptr, 0, ask_for_version)));
}

/// Flags are checked before the filter is read, so a null filter tells whether they are known.
inline bool seccomp_knows(unsigned long flags) {
  return ::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, nullptr) < 0 && errno == EFAULT;
}

/// Whether a filter can ask another process about a call and then let it go on. That came in Linux 5.5 with
/// no flag of its own; this flag is from 5.7.
inline bool seccomp_can_ask() { return seccomp_knows(SECCOMP_FILTER_FLAG_TSYNC_ESRCH); }

/// A shell's soft limits are no part of any problem.
inline void lift_soft_limits() {
  for (const auto resource :
       {RLIMIT_AS, RLIMIT_DATA, RLIMIT_FSIZE, RLIMIT_CPU, RLIMIT_NPROC, RLIMIT_NOFILE}) {
    rlimit limit{};
    ::getrlimit(resource, &limit);
    // Some programs close every descriptor that they could have.
    const rlim_t wanted = resource == RLIMIT_NOFILE ? std::max<rlim_t>(limit.rlim_cur, 1024) : RLIM_INFINITY;
    const rlimit lifted{std::min(wanted, limit.rlim_max), limit.rlim_max};
    if (lifted.rlim_cur != limit.rlim_cur) ::setrlimit(resource, &lifted);
  }
}

}  // namespace judge::process
