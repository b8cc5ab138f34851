#pragma once

#include <list>
#include <string>

#include "process/launcher.hpp"
#include "process/limits.hpp"
#include "process/result.hpp"
#include "process/work_folder.hpp"

namespace judge::process {

/// A place where one program at a time runs: a working folder, and the launchers that start programs in it.
/// There is one launcher for each mode, and one for each warm program.
class LauncherPool {
 public:
  explicit LauncherPool(const Cancellation& cancellation) : cancellation_(cancellation) {}

  const WorkFolder& folder() const { return folder_; }

  /// Readies the command's working folder and says how to start it there.
  Request prepare(const Command& command, const Limits& limits);
  /// The launcher for such requests, started if need be.
  Launcher& launcher_for(Mode mode, const Request& request);
  /// Ends any run that an exception left going.
  void abandon_runs();

 private:
  struct Entry {
    Entry(std::string wanted, Mode mode, const fs::path& scratch, const Cancellation& cancellation)
        : purpose(std::move(wanted)), launcher(mode, scratch, cancellation) {}
    std::string purpose;
    Launcher launcher;
  };

  const Cancellation& cancellation_;
  WorkFolder folder_;
  std::list<Entry> entries_;  ///< The most recently used first.
};

}  // namespace judge::process
