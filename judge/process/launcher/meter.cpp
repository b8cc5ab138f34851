#include "process/launcher/meter.hpp"

#include <algorithm>

namespace judge::process {
namespace {

constexpr int most_threads = 4096;

// When the first thread of a process has ended or sleeps, only the others tell how the process is.
void consult_threads(Task& process) {
  if (process.threads <= 1 || process.state == 'R') return;
  for (const Task& thread : read_threads(process.id)) {
    process.resident = std::max(process.resident, thread.resident);
    if (process.state == 'Z' || thread.state == 'R') process.state = thread.state;
  }
}

// Between vfork and exec a child has no memory but its parent's.
bool borrows_memory(const Task& child, const std::vector<Task>& processes) {
  return std::any_of(processes.begin(), processes.end(), [&](const Task& parent) {
    return parent.id == child.parent && parent.mapped == child.mapped && parent.resident == child.resident;
  });
}

bool any_busy(const std::vector<Task>& processes) {
  // With several processes, D may be a parent that waits in vfork for a sleeping child.
  return std::any_of(processes.begin(), processes.end(), [&](const Task& process) {
    return process.state == 'R' || (process.state == 'D' && processes.size() == 1);
  });
}

}  // namespace

void Meter::note_server(pid_t server) {
  server_ = server;
  if (server == 0) return;
  server_start_ = cpu_time_of(server);
  time_by_process_.erase(server);
  cpu_time_ = {};
}

std::optional<Ending> Meter::sample(Duration reaped) {
  ++samples_;
  const std::optional<std::vector<Task>> processes = list_processes();
  if (!processes) return Ending::process_limit;
  measure_time(*processes, reaped);
  measure_memory(*processes);
  busy_ = server_busy_ || any_busy(*processes);
  // One look says little about a long stretch in which the launcher itself got no core.
  idle_.advance(!busy_, 5 * period);

  if (peak_memory_ > limits_.memory) return Ending::memory_limit;
  if (cpu_time_ > limits_.cpu_time) return Ending::cpu_limit;
  if (idle_.expired(cpu_time_)) return Ending::idle;
  return std::nullopt;
}

// Gives up as soon as there are too many processes or threads.
std::optional<std::vector<Task>> Meter::list_processes() {
  std::vector<Task> processes;
  int alive = 0;
  int threads = 0;
  for (const pid_t id : session_members()) {
    std::optional<Task> process = read_process(id);
    if (!process) continue;
    threads += process->threads;
    if (threads > most_threads) return std::nullopt;
    consult_threads(*process);
    if (id == server_) {
      server_busy_ = process->state == 'R';
      peak_memory_ = std::max(peak_memory_, process->resident);
      continue;
    }
    if (process->state != 'Z' && ++alive > limits_.processes) return std::nullopt;
    processes.push_back(*process);
  }
  return processes;
}

// Each sum can miss something: the first a child that nobody waited for, the second one that was never seen.
void Meter::measure_time(const std::vector<Task>& processes, Duration reaped) {
  Duration accounted = reaped;
  for (const Task& process : processes) {
    accounted += process.own_time + process.reaped_time;
    time_by_process_[process.id] = process.own_time;
  }
  Duration seen{};
  for (const auto& [id, time] : time_by_process_) seen += time;
  cpu_time_ = std::max({cpu_time_, accounted, seen, server_time()});
}

void Meter::measure_memory(const std::vector<Task>& processes) {
  const ByteSize half{limits_.memory.bytes / 2};
  ByteSize sum;
  for (const Task& process : processes) {
    peak_memory_ = std::max(peak_memory_, process.resident);
    sum.bytes += process.resident.bytes;
    if (!saw_deep_stack_ && process.resident > half) saw_deep_stack_ = read_stack_size(process.id) > half;
  }
  // The plain sum counts shared pages many times. The true one is slow, so it is taken only when it matters.
  constexpr int samples_between_sums = 10;
  if (sum <= peak_memory_ || (sum <= limits_.memory && samples_ % samples_between_sums != 0)) return;
  ByteSize shared_once;
  for (const Task& process : processes) {
    if (borrows_memory(process, processes)) continue;
    // A process that hides its map is charged in full, and one that has just ended not at all.
    std::optional<ByteSize> size = read_proportional_size(process.id);
    if (!size) size = read_process(process.id).value_or(Task{}).resident;
    shared_once.bytes += size->bytes;
  }
  peak_memory_ = std::max(peak_memory_, shared_once);
}

}  // namespace judge::process
