#include "process/launcher/supervisor.hpp"

#include <fcntl.h>
#include <linux/seccomp.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>

#include <algorithm>
#include <array>
#include <climits>
#include <cstdlib>

#include "process/launcher/procfs.hpp"

namespace judge::process {
namespace {

struct Decision {
  int error = 0;
  Denial denial = Denial::none;
  bool proceed = false;  ///< The kernel carries the call out. Safe only if it has no pointer that matters.
};

/// A chmod or utimensat in one shape.
struct FileChange {
  int folder = AT_FDCWD;
  std::uint64_t path = 0;   ///< An address in the caller; 0 means `folder` itself.
  std::uint64_t value = 0;  ///< The mode, or the address of the times.
  bool sets_times = false;
  bool follows_links = true;
};

bool read_memory(pid_t caller, std::uint64_t address, void* into, std::size_t size) {
  const Descriptor memory(::open(proc_path(caller, "mem").c_str(), O_RDONLY | O_CLOEXEC));
  return ::pread(memory.get(), into, size, static_cast<off_t>(address)) > 0;
}

Descriptor open_target(pid_t caller, const FileChange& change) {
  std::array<char, PATH_MAX> text{};
  if (change.path != 0 && !read_memory(caller, change.path, text.data(), text.size() - 1)) return {};
  std::string path = text.data();
  const std::string base =
      proc_path(caller, change.folder == AT_FDCWD ? "cwd" : "fd/" + std::to_string(change.folder));
  constexpr std::string_view self = "/proc/self/";
  if (path.empty()) return Descriptor(::open(base.c_str(), O_PATH | O_CLOEXEC));
  if (path.starts_with(self)) path = proc_path(caller, path.substr(self.size()));
  if (!path.starts_with('/')) path = base + "/" + path;
  return Descriptor(::open(path.c_str(), O_PATH | O_CLOEXEC | (change.follows_links ? 0 : O_NOFOLLOW)));
}

bool lies_in_any(const std::string& link, const std::vector<std::string>& folders) {
  std::array<char, PATH_MAX> target{};
  if (::readlink(link.c_str(), target.data(), target.size() - 1) < 0) return false;
  return std::any_of(folders.begin(), folders.end(), [&](const std::string& folder) {
    std::array<char, PATH_MAX> real{};
    return ::realpath(folder.c_str(), real.data()) != nullptr &&
           std::string_view(target.data()).starts_with(std::string(real.data()) + "/");
  });
}

// The launcher makes the change itself, on the very file that it checked: another thread of the caller
// could swap the path between a check and the kernel's use of it.
Decision change_file(const FilterBypass& bypass, pid_t caller, const FileChange& change,
                     const Request& request) {
  const Descriptor file = open_target(caller, change);
  if (!file) return {.error = errno};
  const std::string link = "/proc/self/fd/" + std::to_string(file.get());
  if (!lies_in_any(link, request.writable)) return {.error = EPERM, .denial = Denial::file_change};
  if (!change.sets_times) {
    return {.error = bypass.call(SYS_fchmodat, AT_FDCWD, link.c_str(), change.value & 0777) == 0 ? 0 : errno};
  }
  std::array<timespec, 2> times{{{0, UTIME_NOW}, {0, UTIME_NOW}}};
  if (change.value != 0 && !read_memory(caller, change.value, &times, sizeof times)) return {.error = EFAULT};
  return {.error = bypass.call(SYS_utimensat, AT_FDCWD, link.c_str(), times.data()) == 0 ? 0 : errno};
}

// The launcher leads a session that holds the run and nothing else.
Decision reach_process(pid_t target) {
  if (target == 0) return {.proceed = true};
  const Decision refused{.error = EPERM, .denial = Denial::other_process};
  if (target == -1 || target == INT_MIN || std::abs(target) == ::getpid()) return refused;
  const pid_t session = ::getsid(std::abs(target));
  if (session < 0) return {.error = ESRCH};
  return session == ::getpid() ? Decision{.proceed = true} : refused;
}

Denial socket_denial(const FilterBypass& bypass, pid_t caller, int family) {
  if (family == AF_UNIX) return Denial::none;  // The C library tries one whenever it looks up a user.
  const bool is_first_thread = bypass.call(SYS_tgkill, caller, caller, 0) == 0;  // Signal 0 only checks.
  return is_first_thread ? Denial::network : Denial::network_from_thread;
}

Decision decide_call(const FilterBypass& bypass, const seccomp_notif& call, const Request& request) {
  const auto& argument = call.data.args;
  const int first = static_cast<int>(argument[0]);
  const auto change = [&](const FileChange& what) {
    return change_file(bypass, static_cast<pid_t>(call.pid), what, request);
  };
  switch (call.data.nr) {
    case SCMP_SYS(socket):
      return {.error = EACCES, .denial = socket_denial(bypass, static_cast<pid_t>(call.pid), first)};
    case SCMP_SYS(chmod):
      return change({.path = argument[0], .value = argument[1]});
    case SCMP_SYS(fchmod):
      return change({.folder = first, .value = argument[1]});
    case SCMP_SYS(fchmodat):
      return change({.folder = first, .path = argument[1], .value = argument[2]});
    case SCMP_SYS(utimensat):
      return change({.folder = first,
                     .path = argument[1],
                     .value = argument[2],
                     .sets_times = true,
                     .follows_links = (argument[3] & AT_SYMLINK_NOFOLLOW) == 0});
    default:  // All others name a process first.
      return reach_process(first);
  }
}

}  // namespace

Denial Supervisor::decide(const Request& request) const {
  seccomp_notif call{};
  if (::ioctl(listener_.get(), SECCOMP_IOCTL_NOTIF_RECV, &call) != 0) return Denial::none;
  const Decision decision = decide_call(bypass_, call, request);
  seccomp_notif_resp answer{.id = call.id, .error = -decision.error};
  if (decision.proceed) answer.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
  ::ioctl(listener_.get(), SECCOMP_IOCTL_NOTIF_SEND, &answer);
  return decision.denial;
}

}  // namespace judge::process
