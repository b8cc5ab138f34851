#include "process/machine.hpp"

#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/sysinfo.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <csignal>

#include "base/text.hpp"

namespace judge::process {
namespace {

template <typename Value, typename Resource>
std::optional<Value> hard_limit(Resource resource, rlim_t harmless = RLIM_INFINITY) {
  rlimit limit{};
  if (::getrlimit(resource, &limit) != 0 || limit.rlim_max >= harmless) return std::nullopt;
  return Value{static_cast<std::uint64_t>(limit.rlim_max)};
}

/// Empty if this kernel has no such file.
std::string text_of_setting(const fs::path& file) {
  return ::access(file.c_str(), R_OK) == 0 ? read_file(file) : "";
}

Machine inspect_machine() {
  struct sysinfo totals {};
  ::sysinfo(&totals);
  Machine machine{.memory = {(std::uint64_t{totals.totalram} + totals.totalswap) * totals.mem_unit},
                  .stack = hard_limit<ByteSize>(RLIMIT_STACK),
                  .address_space = hard_limit<ByteSize>(RLIMIT_AS),
                  .data = hard_limit<ByteSize>(RLIMIT_DATA),
                  .file_size = hard_limit<ByteSize>(RLIMIT_FSIZE),
                  .open_files = hard_limit<std::uint64_t>(RLIMIT_NOFILE, 1024),
                  .processes = hard_limit<std::uint64_t>(RLIMIT_NPROC, 2048)};
  if (const auto allowed = memory_of_control_group(text_of_setting("/proc/self/cgroup"), "/sys/fs/cgroup"))
    machine.memory = std::min(machine.memory, *allowed);
  if (const auto seconds = hard_limit<std::uint64_t>(RLIMIT_CPU, 1 << 30))
    machine.cpu_time = std::chrono::seconds(*seconds);
  return machine;
}

/// How a run ended, and what it had to say about that.
class Symptoms {
 public:
  Symptoms(const Command& command, const Result& run) : result(run), said_(run.start_failure + run.errors) {
    // Runtimes that cannot start complain on either stream.
    if (failed() && (command.merge_errors || said_.empty()))
      said_ = clip_tail(run.output.view().bytes(), 32 << 10) + said_;
  }

  /// By itself, and not by passing a limit of its own.
  bool failed() const {
    return result.exit_code != 0 || result.signal != 0 || result.ending == Ending::not_started;
  }
  // A thread that dies of the lack leaves the exit code at 0.
  bool says(std::initializer_list<std::string_view> phrases) const {
    return std::ranges::any_of(
        phrases, [&](std::string_view phrase) { return said_.find(phrase) != std::string::npos; });
  }
  bool lacked_memory() const {
    return result.signal == SIGKILL ||
           says({"bad_alloc", "MemoryError", "ut of memory", "annot allocate", "memory allocation of",
                 "memory exhausted", "insufficient memory", "failed to map", "ould not reserve",
                 "ailed to reserve", "ould not allocate", "ailed to allocate", "initialization of VM",
                 "Fatal process OOM", "Killed signal"});
  }
  bool lacked_threads() const {
    return says({"esource temporarily unavailable", "new thread", "native thread", "OS thread",
                 "uv_thread_create", "annot fork"});
  }
  /// One large frame overflows a stack without touching it, so only a roomy one is above suspicion.
  bool overflowed(ByteSize stack) const {
    const bool faulted =
        result.signal == SIGSEGV || says({"overflowed its stack", "stack-overflow", "Segmentation fault"});
    return faulted && (stack < ByteSize::mebibytes(256) || result.peak_memory.bytes > stack.bytes / 2);
  }
  bool filled(ByteSize file_size) const {
    const auto is_full = [&](const auto& file) { return file.second.size() >= file_size.bytes; };
    return result.ending == Ending::output_limit || result.output.size() >= file_size.bytes ||
           std::ranges::any_of(result.files, is_full) || says({"ile too large", "ile size limit"});
  }

  const Result& result;

 private:
  std::string said_;
};

/// Something that holds a run below its limits.
struct Obstacle {
  std::string description;
  bool likely_cause = false;
  bool set_by_shell = true;
};

std::vector<Obstacle> obstacles_to(const Limits& limits, const Machine& machine, const Symptoms& run) {
  std::vector<Obstacle> found;
  const auto add = [&](char option, std::string_view what, const std::string& value, bool likely_cause) {
    found.push_back(
        {fmt::format("the shell's ulimit -{} holds {} to {}", option, what, value), likely_cause});
  };
  if (machine.stack && *machine.stack < limits.memory)
    add('s', "the stack", to_string(*machine.stack), run.overflowed(*machine.stack));
  // Runtimes reserve far more than they use, and a C program that is refused memory just crashes.
  const bool was_refused = run.result.signal != 0 || run.lacked_memory() || run.lacked_threads();
  if (machine.address_space) add('v', "virtual memory", to_string(*machine.address_space), was_refused);
  if (machine.data) add('d', "data", to_string(*machine.data), was_refused);
  if (machine.file_size && *machine.file_size <= limits.output)
    add('f', "files", to_string(*machine.file_size), run.filled(*machine.file_size));
  if (machine.cpu_time && *machine.cpu_time <= limits.cpu_time) {
    add('t', "CPU time", to_string(*machine.cpu_time),
        run.failed() && run.result.cpu_time > scaled(*machine.cpu_time, 0.9));
  }
  if (machine.open_files)
    add('n', "open files", std::to_string(*machine.open_files), run.says({"oo many open files", "Error 24"}));
  if (machine.processes) add('u', "processes", std::to_string(*machine.processes), run.lacked_threads());

  const bool is_short = usable_memory(machine) < limits.memory;
  if (is_short || machine.memory.bytes / 2 < limits.memory.bytes) {
    found.push_back({fmt::format("this machine has {} of memory, too little for a limit of {}",
                                 to_string(machine.memory), to_string(limits.memory)),
                     run.overflowed(largest_stack(machine)) ||
                         (is_short && (run.result.ending == Ending::memory_limit || run.lacked_memory())),
                     false});
  }
  return found;
}

}  // namespace

const Machine& this_machine() {
  static const Machine machine = inspect_machine();
  return machine;
}

std::optional<ByteSize> memory_of_control_group(std::string_view groups, const fs::path& mount) {
  std::optional<ByteSize> least;
  for (const std::string_view line : split_lines(groups)) {
    const bool is_unified = line.starts_with("0::/");
    if (!is_unified && line.find(":memory:/") == std::string_view::npos) continue;
    for (fs::path group = line.substr(line.find('/') + 1);; group = group.parent_path()) {
      const std::string text = text_of_setting(
          is_unified ? mount / group / "memory.max" : mount / "memory" / group / "memory.limit_in_bytes");
      ByteSize allowed;
      if (std::from_chars(text.data(), text.data() + text.size(), allowed.bytes).ec == std::errc())
        least = std::min(allowed, least.value_or(allowed));
      if (!group.has_relative_path()) break;
    }
  }
  return least;
}

ByteSize usable_memory(const Machine& machine) { return {machine.memory.bytes / 8 * 7}; }

ByteSize largest_stack(const Machine& machine) {
  ByteSize largest{machine.memory.bytes / 2};
  for (const std::optional<ByteSize>& room : {machine.address_space, machine.data}) {
    if (room) largest = std::min(largest, ByteSize{room->bytes / 8});
  }
  return largest;
}

std::vector<std::string> limits_in_the_way(const Machine& machine) {
  std::vector<Obstacle> obstacles =
      obstacles_to({.cpu_time = Duration::max()}, machine, Symptoms({}, Result()));
  std::vector<std::string> sentences;
  sentences.reserve(obstacles.size());
  for (Obstacle& obstacle : obstacles) sentences.push_back(std::move(obstacle.description));
  return sentences;
}

std::string advice_on_limits() { return join(limits_in_the_way(), "; "); }

void rule_out_machine(const Command& command, const Limits& limits, const Result& result,
                      const Machine& machine) {
  for (const Obstacle& obstacle : obstacles_to(limits, machine, Symptoms(command, result))) {
    if (!obstacle.likely_cause) continue;
    throw Error(fmt::format("a program failed, and probably not by its own fault: {}", obstacle.description),
                obstacle.set_by_shell
                    ? "a hard limit cannot be raised again: use a shell without it, or set it with ulimit -S"
                    : "lower the memory limit, add swap, or use a larger machine");
  }
}

}  // namespace judge::process
