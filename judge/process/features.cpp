#include "process/features.hpp"

#include <fmt/format.h>
#include <linux/filter.h>
#include <sys/prctl.h>

#include <thread>

#include "base/files.hpp"
#include "base/text.hpp"
#include "process/kernel.hpp"

namespace judge::process {
namespace {

// Only one filter of a process may ask, and a container's may already. A filter binds just the thread that
// loads it, so trying does no harm.
bool may_add_asking_filter() {
  if (::prctl(PR_GET_SECCOMP) == 0) return true;
  bool loaded = false;
  std::thread([&] {
    sock_filter allow = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW);
    const sock_fprog program{1, &allow};
    ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    const Descriptor listener(static_cast<int>(
        ::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER, &program)));
    loaded = static_cast<bool>(listener);
  }).join();
  return loaded;
}

}  // namespace

std::vector<Guard> sandbox_guards() {
  const int landlock = landlock_version();
  const bool filters = seccomp_knows(SECCOMP_FILTER_FLAG_SPEC_ALLOW);
  const bool asks = filters && seccomp_can_ask() && may_add_asking_filter();
  const std::string by_landlock = fmt::format("Landlock {}", landlock);
  const std::string needs_asking = "needs seccomp notifications, Linux 5.7";

  const Guard files = landlock > 0
                          ? Guard{"files", by_landlock}
                          : Guard{"files", "needs Landlock, Linux 5.13", "read and write your files"};
  const Guard attributes =
      asks ? Guard{"file modes", "seccomp"}
           : Guard{"file modes", needs_asking, "change the modes and times of your files"};
  const Guard network =
      filters ? Guard{"network", "seccomp"} : Guard{"network", "needs seccomp", "use the network"};
  const Guard signals = landlock >= landlock_with_signals ? Guard{"signals", by_landlock}
                        : asks                            ? Guard{"signals", "seccomp"}
                               : Guard{"signals", needs_asking, "signal your other processes"};
  const Guard tracing = filters        ? Guard{"tracing", "seccomp"}
                        : landlock > 0 ? Guard{"tracing", by_landlock}
                                       : Guard{"tracing", "needs seccomp", "trace your other processes"};
  return {files, attributes, network, signals, tracing};
}

std::string sandbox_warning() {
  std::vector<std::string> gaps;
  for (const Guard& guard : sandbox_guards()) {
    if (!guard.enforced()) gaps.push_back(guard.gap);
  }
  if (gaps.empty()) return {};
  return "this system lacks a part of the sandbox, so a solution could " + join(gaps, ", or ");
}

}  // namespace judge::process
