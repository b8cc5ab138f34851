#pragma once

#include <sys/types.h>

#include <optional>

#include "base/units.hpp"
#include "process/launcher/filter_bypass.hpp"

namespace judge::process {

/// What the kernel says of processes that have ended.
struct ExitInfo {
  std::optional<int> status;  ///< Of the first process, as from wait.
  Duration cpu_time{};
  ByteSize peak_memory;
};

/// A process and all that descend from it. The launcher adopts orphans and has no other children, so the
/// tree is gone exactly when there is no child left to wait for.
class Tree {
 public:
  Tree(const FilterBypass& bypass, pid_t root) : bypass_(bypass), root_(root) {}
  Tree(const Tree&) = delete;
  Tree& operator=(const Tree&) = delete;
  ~Tree() { end(); }

  /// Collects those that have ended, without waiting.
  void reap();
  /// Kills all, waits until they are gone, and returns how many that took.
  int end();

  pid_t root() const { return root_; }
  const ExitInfo& exit_info() const { return exit_info_; }

 private:
  void kill_group(pid_t leader) const;
  void kill_children() const;

  const FilterBypass& bypass_;
  pid_t root_;
  ExitInfo exit_info_;
  int killed_ = 0;
  bool gone_ = false;
};

}  // namespace judge::process
