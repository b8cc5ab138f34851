#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/observer.hpp"
#include "grade/session.hpp"
#include "process/features.hpp"

namespace judge::commands::doctor {

/// How a tiny program fared.
struct ToolchainTrial {
  bool works = false;
  std::string message;  ///< Why not.
};

/// What the judge has to work with on this machine.
struct MachineStatus {
  std::vector<program::ToolchainStatus> toolchains;
  std::map<std::string, ToolchainTrial> trials;  ///< By language, if they were asked for.
  std::vector<process::Guard> guards;
  std::vector<std::string> limits;  ///< Those of the shell and the machine that get in the way.
  std::vector<fs::path> settings_files;
  std::size_t cores = 0;
  fs::path cache_folder;
  ByteSize cache_size;
  ByteSize cache_cap;
};

MachineStatus examine_machine(grade::Session& session);
/// Builds and runs a tiny program in each built-in language that is installed, as `submit` would.
void try_toolchains(grade::Session& session, MachineStatus& status, Observer& observer);

}  // namespace judge::commands::doctor
