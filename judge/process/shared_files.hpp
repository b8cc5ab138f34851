#pragma once

// Files in memory that a waiting program keeps from one run to the next.

#include <array>
#include <cstdint>
#include <memory>

#include "process/result.hpp"

namespace judge::process {

/// Standard streams for a runtime that cannot be handed new ones: they are refilled for each run.
class ReusedStreams {
 public:
  ReusedStreams();

  /// Returns input, output and error, ready for a run.
  std::vector<int> refill(const Blob& input) const;
  void read_into(Result& result) const;

 private:
  std::array<Descriptor, 3> files_;
};

/// A counter for each branch, which a traced program maps. So the counts outlive a crash.
class BranchCounters {
 public:
  BranchCounters();

  /// Returns the file, with every counter at zero.
  int reset() const;
  Coverage read() const;

 private:
  using Counters = std::array<std::uint32_t, Coverage::ids>;

  Descriptor file_;
  std::shared_ptr<Counters> counters_;  ///< The file, mapped.
};

}  // namespace judge::process
