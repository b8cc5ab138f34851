#pragma once

#include <vector>

#include "grade/session.hpp"
#include "process/features.hpp"

namespace judge::commands::doctor {

/// What the judge has to work with on this machine.
struct MachineStatus {
  std::vector<program::ToolchainStatus> toolchains;
  std::vector<process::Guard> guards;
  std::vector<fs::path> settings_files;
  std::size_t cores = 0;
  fs::path cache_folder;
  ByteSize cache_size;
  ByteSize cache_cap;
};

MachineStatus examine_machine(grade::Session& session);

}  // namespace judge::commands::doctor
