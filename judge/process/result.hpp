#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/units.hpp"
#include "process/command.hpp"
#include "process/coverage.hpp"
#include "process/ending.hpp"

namespace judge::process {

struct Result {
  Ending ending = Ending::exited;
  int exit_code = 0;  ///< When it exited.
  int signal = 0;     ///< When it was signalled.
  Duration cpu_time{};
  Duration wall_time{};
  ByteSize peak_memory;
  bool deep_stack = false;  ///< The stack was seen to take over half of the memory limit.

  Blob output;
  std::string
      errors;  ///< Standard error: at most its first and last 32 KiB, with a line for what is left out.
  /// How far it read into its input, buffering included. Not known after a warm start, and 0
  /// if it mapped the input or opened /dev/stdin.
  std::optional<std::uint64_t> input_read;
  Files files;  ///< Those of Command::collect that exist.

  /// When it was not started, why: "cannot start ./a: Exec format error".
  std::string start_failure;
  /// When a confined run failed and the sandbox is the likely cause, what it was refused, in words that
  /// follow "it tried to": "open a network connection".
  std::string denied;
  bool warm = false;  ///< Whether it really had a warm start.
  Coverage coverage;  ///< Of a traced run, however it ended.

  bool succeeded() const { return ending == Ending::exited && exit_code == 0; }
};

/// "exit code 3", "SIGSEGV (invalid memory access)", "over the memory limit".
std::string describe_ending(const Result& result);
std::string signal_name(int signal);  ///< "SIGSEGV"

}  // namespace judge::process
