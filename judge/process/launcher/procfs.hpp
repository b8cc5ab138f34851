#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

#include "base/units.hpp"

namespace judge::process {

/// What /proc says of a process or a thread.
struct Task {
  pid_t id = 0;
  pid_t parent = 0;
  char state = '?';  ///< R: running or ready to; D: waiting for a device or a vfork; Z: ended.
  int threads = 0;
  Duration own_time{};
  Duration reaped_time{};  ///< Of the children that it has waited for.
  ByteSize mapped;
  ByteSize resident;
};

std::vector<std::string> names_in(const std::string& folder);  ///< Without "." and "..".
std::string proc_path(pid_t process, const std::string& name);

std::vector<pid_t> all_processes();
/// The others in the session that the launcher leads, which are the run's.
std::vector<pid_t> session_members();
std::optional<Task> read_process(pid_t process);
Duration cpu_time_of(pid_t process);  ///< Exact, of all its threads. Zero if it is gone.
std::vector<Task> read_threads(pid_t process);
/// False only if every thread is known to sleep in some other way, as on a timer.
bool may_wait_for_stream(pid_t process);
std::optional<ByteSize> read_stack_size(pid_t process);  ///< Of its first thread.
/// Resident memory, with each shared page divided among those who share it. Slow.
std::optional<ByteSize> read_proportional_size(pid_t process);

}  // namespace judge::process
