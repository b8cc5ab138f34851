#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "base/observer.hpp"
#include "search/input_source.hpp"
#include "search/reference_comparison.hpp"
#include "suite/selection.hpp"

namespace judge::search {

/// A search ends at whichever limit comes first.
struct SearchLimits {
  std::optional<Duration> budget;
  std::optional<std::uint64_t> iterations;  ///< Distinct inputs, of all shards together.
  suite::Shard shard;
};

struct Finding {
  ComparisonResult failure;  ///< Failed. With JE it is the reference or a checker that failed.
  std::optional<std::uint64_t> seed;
  std::optional<input::Size> size;
  std::uint64_t run = 0;
};

struct SearchResult {
  enum class End { found, budget, iterations, no_more_inputs, interrupted };

  End end = End::budget;
  std::optional<Finding> finding;
  Duration time{};
  std::uint64_t next_run = 0;  ///< The first that it did not get to.

  std::size_t inputs = 0;   ///< The distinct ones that ran, up to the finding.
  std::size_t checked = 0;  ///< Those of them on which the output was judged too.
  std::size_t refused = 0;  ///< Others, that a validator program refused.
  ByteSize largest;
  ByteSize largest_checked;
  std::string reference_limits;  ///< If the reference could not do some inputs: why, and what it got instead.
};

/// Runs the source's inputs on every worker until one fails. Unless time has a say, the finding and the
/// counts do not depend on the number of workers. An interruption is an End, not an exception.
SearchResult run_search(const ReferenceComparison& comparison, InputSource& source, const SearchLimits& limits, Observer& observer);

}  // namespace judge::search
