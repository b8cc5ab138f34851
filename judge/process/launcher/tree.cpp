#include "process/launcher/tree.hpp"

#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>

#include "process/launcher/procfs.hpp"

namespace judge::process {
namespace {

Duration duration_of(const timeval& time) {
  return std::chrono::seconds(time.tv_sec) + Duration(time.tv_usec);
}

bool child_ends_soon() {
  sigset_t child;
  ::sigemptyset(&child);
  ::sigaddset(&child, SIGCHLD);
  const timespec patience{.tv_nsec = 5'000'000};
  return ::sigtimedwait(&child, nullptr, &patience) > 0;
}

}  // namespace

void Tree::reap() {
  while (!gone_) {
    int status = 0;
    rusage usage{};
    const pid_t id = ::wait4(-1, &status, WNOHANG | __WALL, &usage);
    gone_ = id < 0;
    if (id <= 0) return;
    if (id == root_ && !exit_info_.status) exit_info_.status = status;
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL) ++killed_;
    exit_info_.cpu_time += duration_of(usage.ru_utime) + duration_of(usage.ru_stime);
    exit_info_.peak_memory =
        std::max(exit_info_.peak_memory, ByteSize::kibibytes(static_cast<std::uint64_t>(usage.ru_maxrss)));
  }
}

int Tree::end() {
  reap();
  if (gone_) return 0;
  killed_ = 0;
  kill_group(root_);
  // Outside the sandbox a process can leave the group. It becomes a child once its parents are dead.
  for (int round = 0; !gone_; ++round) {
    if (!child_ends_soon() || round > 1) kill_children();
    reap();
  }
  return killed_;
}

void Tree::kill_group(pid_t leader) const {
  // To kill, 0 and -1 mean whole crowds of other processes.
  if (leader > 1) bypass_.call(SYS_kill, -leader, SIGKILL);
}

// A child's number cannot pass to a stranger before it is waited for, nor can a group of that number.
void Tree::kill_children() const {
  for (const pid_t id : all_processes()) {
    siginfo_t unused{};
    const bool is_child = ::waitid(P_PID, id, &unused, WEXITED | WNOHANG | WNOWAIT | __WALL) == 0;
    if (!is_child) continue;
    kill_group(id);
    bypass_.call(SYS_kill, id, SIGKILL);
  }
}

}  // namespace judge::process
