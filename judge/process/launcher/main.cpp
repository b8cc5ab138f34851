// The launcher: a small process that starts, watches and ends programs for one of the judge's workers.
//
// A program's peak memory starts at that of the process that started it, and a fork costs in proportion to
// it, so the judge itself starts none. Usage: launcher MODE FOLDER, with a socket to the judge as standard
// input. FOLDER is removed if the judge dies.

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "process/kernel.hpp"
#include "process/launcher/monitor.hpp"
#include "process/launcher/procfs.hpp"
#include "process/wire/encoding.hpp"

namespace judge::process {
namespace {

// Programs inherit the default actions. The launcher takes no signal: it goes when the judge does.
void reset_signals() {
  sigset_t all;
  ::sigfillset(&all);
  ::sigprocmask(SIG_SETMASK, &all, nullptr);
  for (int number = 1; number < NSIG; ++number) std::signal(number, SIG_DFL);
}

// Leaves 0 to 3 open, 3 being the socket that is returned, and closes whatever else the judge had open.
Descriptor arrange_descriptors() {
  checked(::dup3(0, 3, O_CLOEXEC), "take the socket");
  for (const std::string& name : names_in("/proc/self/fd")) {
    if (const int number = std::atoi(name.c_str()); number > 3) ::close(number);
  }
  ::close(0);
  ::close(1);  // Whoever reads the judge's output must not have to wait for the launcher.
  int number = 0;
  while (number < 3) number = checked(::open("/dev/null", O_RDWR), "open /dev/null");
  ::close(number);
  return Descriptor(3);
}

void leave_the_terminal() {
  checked(::setsid(), "start a session");
  // One byte, unlike none, also stops dumps that are piped to a crash reporter.
  const rlimit no_core_dumps{1, 1};
  ::setrlimit(RLIMIT_CORE, &no_core_dumps);
}

void remove_all(const FilterBypass& bypass, const std::string& path) {
  if (::unlink(path.c_str()) == 0 || errno != EISDIR) return;
  bypass.call(SYS_fchmodat, AT_FDCWD, path.c_str(), 0700);
  for (const std::string& name : names_in(path)) remove_all(bypass, (path + '/').append(name));
  ::rmdir(path.c_str());
}

void serve(Mode mode, const std::string& folder) {
  reset_signals();
  lift_soft_limits();
  if (mode != Mode::attached) leave_the_terminal();
  checked(::prctl(PR_SET_CHILD_SUBREAPER, 1), "adopt orphans");
  LauncherState state(mode, arrange_descriptors());
  while (!state.quitting) {
    Message order = state.next_order();
    if (order.kind != MessageKind::run) continue;
    state.judge.send(MessageKind::finished, encode(monitor_run(state, std::move(order))));
  }
  state.clear();
  if (state.judge_died) remove_all(state.bypass, folder);
}

}  // namespace
}  // namespace judge::process

int main(int argc, char** argv) {
  try {
    if (argc != 3) throw std::runtime_error("this program is a part of judge, which starts it");
    judge::process::serve(static_cast<judge::process::Mode>(argv[1][0]), argv[2]);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "judge launcher: %s\n", error.what());
    return 2;
  }
}
