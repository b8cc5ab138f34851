#pragma once

// What this machine and the user's shell allow, whatever a problem's limits say.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "process/limits.hpp"
#include "process/result.hpp"

namespace judge::process {

struct Machine {
  ByteSize memory;  ///< With swap, or what its control group allows.
  // The hard limits that the judge inherited, and cannot raise.
  std::optional<ByteSize> stack;
  std::optional<ByteSize> address_space;
  std::optional<ByteSize> data;
  std::optional<ByteSize> file_size;
  std::optional<Duration> cpu_time;
  std::optional<std::uint64_t> open_files;  ///< These two are set only if they are unusually low.
  std::optional<std::uint64_t> processes;
};
const Machine& this_machine();
/// The least that this control group and those above it allow, as a container does. `groups` is the text of
/// /proc/self/cgroup.
std::optional<ByteSize> memory_of_control_group(std::string_view groups, const fs::path& mount);

/// The most that a run is given, whatever its limit.
ByteSize usable_memory(const Machine& machine = this_machine());
/// The stack limit is also the size of each new thread's stack, which the kernel must be willing to reserve.
ByteSize largest_stack(const Machine& machine = this_machine());

/// A sentence for each thing that would keep a run from using the default limits. Usually there is none.
std::vector<std::string> limits_in_the_way(const Machine& machine = this_machine());
/// What to say after a failure of the judge's own that a lack of resources may explain. Usually nothing.
std::string advice_on_limits();

/// Throws an Error if the run went wrong and the machine or the shell is the likely cause.
void rule_out_machine(const Command& command, const Limits& limits, const Result& result,
                      const Machine& machine = this_machine());

}  // namespace judge::process
