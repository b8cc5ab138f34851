#include "process/launcher/spawn.hpp"

#include <sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>

#include <algorithm>
#include <array>
#include <csignal>

namespace judge::process {
namespace {

/// Shared with the child, which borrows the launcher's memory until it execs and so must not allocate.
struct ExecArguments {
  const SpawnPlan& plan;
  std::vector<char*> argv;
  std::vector<char*> environment;
  int error = 0;
};

std::vector<char*> pointers_to(const std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

// As near to `value` as the hard limit that the user's shell set allows.
template <typename Resource>
bool set_limit(Resource resource, rlim_t value, bool final) {
  rlimit limit{};
  ::getrlimit(resource, &limit);
  limit.rlim_cur = std::min(value, limit.rlim_max);
  if (final) limit.rlim_max = limit.rlim_cur;
  return ::setrlimit(resource, &limit) == 0;
}

// The launcher keeps its own descriptors 0 to 4 taken, so none of these overwrites another.
bool take_descriptors(const SpawnPlan& plan) {
  for (int number = 0; number < 3; ++number) {
    if (::dup2(plan.streams[number], number) < 0) return false;
  }
  if (plan.counters >= 0 && ::dup2(plan.counters, 4) < 0) return false;
  // A server adopts what its runs leave behind, so that it can tell of it.
  return plan.server_socket < 0 ||
         (::dup2(plan.server_socket, 3) >= 0 && ::prctl(PR_SET_CHILD_SUBREAPER, 1) == 0);
}

bool set_up_child(const SpawnPlan& plan) {
  const Limits& limits = plan.request.limits;
  if (!plan.attached) {
    // One byte more, so that the size of the output shows whether the limit was passed.
    if (!set_limit(RLIMIT_FSIZE, limits.output.bytes + 1, true)) return false;
    if (plan.bypass.call(SYS_setpgid, 0, 0) != 0) return false;
  }
  sigset_t none;
  ::sigemptyset(&none);
  return take_descriptors(plan) && ::chdir(plan.request.folder.c_str()) == 0 &&
         set_limit(RLIMIT_STACK, plan.request.stack.bytes, false) &&
         ::prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 &&
         (plan.ruleset < 0 || ::syscall(SYS_landlock_restrict_self, plan.ruleset, 0) == 0) &&
         ::sigprocmask(SIG_SETMASK, &none, nullptr) == 0;
}

// A fresh executable is busy while any process still has it open for writing, such as a linker's helper.
void exec_patiently(const ExecArguments& arguments) {
  for (int attempt = 0; attempt < 400; ++attempt) {
    ::execve(arguments.plan.request.executable.c_str(), arguments.argv.data(), arguments.environment.data());
    if (errno != ETXTBSY) return;
    ::usleep(5000);
  }
}

int become_program(void* shared) {
  ExecArguments& arguments = *static_cast<ExecArguments*>(shared);
  if (set_up_child(arguments.plan)) exec_patiently(arguments);
  arguments.error = errno;
  ::_exit(127);
}

}  // namespace

Spawned spawn(const SpawnPlan& plan) {
  ExecArguments arguments{plan, pointers_to(plan.request.argv), pointers_to(plan.request.environment)};
  alignas(16) std::array<char, 32 << 10> stack;
  const pid_t id =
      ::clone(become_program, stack.data() + stack.size(), CLONE_VM | CLONE_VFORK | SIGCHLD, &arguments);
  return id < 0 ? Spawned{.error = errno} : Spawned{id, arguments.error};
}

}  // namespace judge::process
