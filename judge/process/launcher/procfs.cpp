#include "process/launcher/procfs.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <seccomp.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <ctime>

#include "base/files.hpp"

namespace judge::process {
namespace {

std::string read_start_of(const std::string& path) {
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  std::array<char, 1024> buffer;
  const ssize_t count = file ? ::read(file.get(), buffer.data(), buffer.size()) : 0;
  return {buffer.data(), count > 0 ? static_cast<std::size_t>(count) : 0};
}

std::optional<ByteSize> read_size(const std::string& path, std::string_view label) {
  const std::string text = read_start_of(path);
  const std::size_t at = text.find(label);
  if (at == std::string::npos) return std::nullopt;
  return ByteSize::kibibytes(std::strtoull(&text[at + label.size()], nullptr, 10));
}

std::vector<pid_t> numbers_in(const std::string& folder) {
  std::vector<pid_t> numbers;
  for (const std::string& name : names_in(folder)) {
    if (const pid_t number = std::atoi(name.c_str()); number > 0) numbers.push_back(number);
  }
  return numbers;
}

Duration from_ticks(std::uint64_t ticks) {
  return Duration(static_cast<Duration::rep>(ticks) * 1'000'000 / ::sysconf(_SC_CLK_TCK));
}

std::optional<Task> read_task(pid_t id, const std::string& path) {
  std::string text = read_start_of(path);
  const std::size_t name_end = text.rfind(')');  // The name may hold anything, brackets too.
  if (name_end == std::string::npos || name_end + 3 >= text.size()) return std::nullopt;

  std::array<std::uint64_t, 25> field{};  // Numbered as in proc(5).
  char* cursor = &text[name_end + 3];
  for (std::size_t index = 4; index < field.size(); ++index)
    field[index] = std::strtoull(cursor, &cursor, 10);
  return Task{.id = id,
              .parent = static_cast<pid_t>(field[4]),
              .state = text[name_end + 2],
              .threads = static_cast<int>(field[20]),
              .own_time = from_ticks(field[14] + field[15]),
              .reaped_time = from_ticks(field[16] + field[17]),
              .mapped = {field[23]},
              .resident = {field[24] * static_cast<std::uint64_t>(::sysconf(_SC_PAGESIZE))}};
}

}  // namespace

std::vector<std::string> names_in(const std::string& folder) {
  std::vector<std::string> names;
  DIR* listing = ::opendir(folder.c_str());
  if (listing == nullptr) return names;
  while (const dirent* entry = ::readdir(listing)) {
    const std::string_view name = entry->d_name;
    if (name != "." && name != "..") names.emplace_back(name);
  }
  ::closedir(listing);
  return names;
}

std::string proc_path(pid_t process, const std::string& name) {
  return "/proc/" + std::to_string(process) + "/" + name;
}

std::vector<pid_t> all_processes() { return numbers_in("/proc"); }

std::vector<pid_t> session_members() {
  const pid_t launcher = ::getpid();
  std::vector<pid_t> members = all_processes();
  std::erase_if(members, [&](pid_t id) { return id == launcher || ::getsid(id) != launcher; });
  return members;
}

std::optional<Task> read_process(pid_t process) { return read_task(process, proc_path(process, "stat")); }

Duration cpu_time_of(pid_t process) {
  clockid_t clock{};
  timespec time{};
  if (::clock_getcpuclockid(process, &clock) == 0) ::clock_gettime(clock, &time);
  return std::chrono::seconds(time.tv_sec) + Duration(time.tv_nsec / 1000);
}

std::vector<Task> read_threads(pid_t process) {
  std::vector<Task> threads;
  for (const pid_t id : numbers_in(proc_path(process, "task"))) {
    const auto thread = read_task(id, proc_path(process, "task/" + std::to_string(id) + "/stat"));
    if (thread) threads.push_back(*thread);
  }
  return threads;
}

bool may_wait_for_stream(pid_t process) {
  return std::ranges::any_of(numbers_in(proc_path(process, "task")), [&](pid_t thread) {
    const std::string call = read_start_of(proc_path(process, "task/" + std::to_string(thread) + "/syscall"));
    char* arguments = nullptr;
    switch (std::strtol(call.c_str(), &arguments, 10)) {
      case SCMP_SYS(nanosleep):
      case SCMP_SYS(clock_nanosleep):
      case SCMP_SYS(futex):
      case SCMP_SYS(wait4):
      case SCMP_SYS(waitid):
      case SCMP_SYS(rt_sigsuspend):
        return call.empty();
      case SCMP_SYS(select):
      case SCMP_SYS(pselect6):
        return std::strtoul(arguments, nullptr, 16) != 0;  // With no descriptors, it is a way to sleep.
      default:
        return true;
    }
  });
}

std::optional<ByteSize> read_stack_size(pid_t process) {
  return read_size(proc_path(process, "status"), "\nVmStk:");
}

std::optional<ByteSize> read_proportional_size(pid_t process) {
  return read_size(proc_path(process, "smaps_rollup"), "\nPss:");
}

}  // namespace judge::process
