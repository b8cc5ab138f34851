#pragma once

#include <memory>

#include "base/cancel.hpp"
#include "process/command.hpp"
#include "process/interaction.hpp"
#include "process/limits.hpp"
#include "process/result.hpp"

namespace judge::process {

/// Runs programs, one at a time, and says truly what happened. No process of a run outlives it.
///
/// Not thread-safe: each worker has its own. It is cheap until first used, when it starts a small launcher
/// process. Every call throws Cancelled soon after a request, and Error for a fault of the machine, such
/// as a failure that a limit of the shell explains. The runner stays usable after both.
class Runner {
 public:
  explicit Runner(const Cancellation& cancellation);
  Runner(Runner&&) noexcept;
  Runner& operator=(Runner&&) noexcept;
  ~Runner();

  Result run(const Command& command, const Limits& limits);
  InteractionResult interact(const Interaction& interaction);
  /// Runs as a shell would: with the judge's standard streams, terminal, folder and environment (plus the
  /// command's), unconfined and unlimited, but measured, and with a stack that may grow to `stack`.
  Result run_attached(const Command& command, ByteSize stack);

  /// The working folder of `run`, for arguments and variables that need an absolute path.
  const fs::path& folder();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace judge::process
