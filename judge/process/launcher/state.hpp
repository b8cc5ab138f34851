#pragma once

#include <memory>
#include <optional>

#include "process/launcher/file_rules.hpp"
#include "process/launcher/supervisor.hpp"
#include "process/launcher/tree.hpp"
#include "process/launcher/warm_link.hpp"
#include "process/wire/channel.hpp"

namespace judge::process {

/// All that a launcher keeps from one run to the next.
struct LauncherState {
  /// Confines the launcher itself if the mode calls for it.
  LauncherState(Mode chosen, Descriptor socket);

  /// Waits for the judge's next message. If there will be none, that counts as `quit`.
  Message next_order();
  /// Gets a program going: by its waiting copy if there is one, else anew. Returns 0 or an errno.
  int start(const Request& request, const Streams& streams, int counters);
  /// Ends every process, a waiting copy too.
  void clear();

  Mode mode;
  Channel judge;
  Descriptor child_signals;  ///< Readable when a child has ended.
  FilterBypass bypass;
  int landlock;
  FileRules file_rules;
  Supervisor supervisor;
  std::optional<Tree> tree;
  std::unique_ptr<WarmLink> warm;
  bool quitting = false;
  bool judge_died = false;
};

}  // namespace judge::process
