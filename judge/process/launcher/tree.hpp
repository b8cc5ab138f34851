#pragma once

#include <sys/types.h>

#include <optional>

#include "base/units.hpp"
#include "process/launcher/pass.hpp"

namespace judge::process {

/// What the kernel says of processes that have ended.
struct Remains {
  std::optional<int> status;  ///< Of the first process, as from wait.
  Duration cpu_time{};
  ByteSize peak_memory;
};

/// A process and all that descend from it. The launcher adopts orphans and has no other children, so the
/// tree is gone exactly when there is no child left to wait for.
class Tree {
 public:
  Tree(const Pass& pass, pid_t root) : pass_(pass), root_(root) {}
  Tree(const Tree&) = delete;
  Tree& operator=(const Tree&) = delete;
  ~Tree() { end(); }

  /// Collects those that have ended, without waiting.
  void reap();
  /// Kills all, waits until they are gone, and returns how many that took.
  int end();

  pid_t root() const { return root_; }
  const Remains& remains() const { return remains_; }

 private:
  void kill_group(pid_t leader) const;
  void kill_children() const;

  const Pass& pass_;
  pid_t root_;
  Remains remains_;
  int killed_ = 0;
  bool gone_ = false;
};

}  // namespace judge::process
