#include "process/launcher/state.hpp"

#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>

#include <csignal>

#include "process/kernel.hpp"
#include "process/launcher/filter.hpp"
#include "process/launcher/spawn.hpp"

namespace judge::process {
namespace {

Descriptor open_child_signals() {
  sigset_t child;
  ::sigemptyset(&child);
  ::sigaddset(&child, SIGCHLD);
  return Descriptor(checked(::signalfd(-1, &child, SFD_CLOEXEC | SFD_NONBLOCK), "watch children"));
}

// Root keeps only its way past file permissions, which Landlock overrules: it may be judging a user's files.
void drop_capabilities() {
  __user_cap_header_struct header{.version = _LINUX_CAPABILITY_VERSION_3};
  std::array<__user_cap_data_struct, 2> sets{};
  checked(::syscall(SYS_capget, &header, sets.data()), "read capabilities");
  const std::uint32_t kept = sets[0].permitted & (1U << CAP_DAC_OVERRIDE);
  sets = {{{.effective = kept, .permitted = kept}, {}}};
  checked(::syscall(SYS_capset, &header, sets.data()), "drop capabilities");
}

Descriptor confine_launcher(const FilterBypass& bypass, int landlock) {
  checked(::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "give up privileges");
  drop_capabilities();
  return load_filter(bypass, landlock);
}

}  // namespace

LauncherState::LauncherState(Mode chosen, Descriptor socket)
    : mode(chosen),
      judge(std::move(socket)),
      child_signals(open_child_signals()),
      landlock(mode == Mode::confined ? landlock_version() : 0),
      file_rules(landlock),
      supervisor(bypass, mode == Mode::confined ? confine_launcher(bypass, landlock) : Descriptor()) {}

Message LauncherState::next_order() {
  std::optional<Message> order = judge.receive();
  judge_died = !order;
  quitting = judge_died || order->kind == MessageKind::quit;
  return order ? std::move(*order) : Message{.kind = MessageKind::quit};
}

int LauncherState::start(const Request& request, const Streams& streams, int counters) {
  // A waiting copy is bound by the rules that it started with, so it cannot be given new files.
  const bool warm_start = request.warm && (landlock == 0 || needs_no_rules(streams));
  if (warm_start && warm && warm->send(streams)) return 0;
  clear();

  if (warm_start) warm = std::make_unique<WarmLink>();
  const Descriptor server_socket = warm_start ? warm->take_far_end() : Descriptor();
  const Spawned spawned = spawn({.request = request,
                                 .bypass = bypass,
                                 .streams = streams,
                                 .attached = mode == Mode::attached,
                                 .ruleset = file_rules.prepare(request, streams),
                                 .server_socket = server_socket.get(),
                                 .counters = counters});
  tree.emplace(bypass, spawned.id);
  if (spawned.error != 0) clear();
  return spawned.error;
}

void LauncherState::clear() {
  tree.reset();
  warm.reset();
}

}  // namespace judge::process
