#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "base/observer.hpp"
#include "search/reference_comparison.hpp"
#include "search/search.hpp"

namespace judge::search {

struct ShrinkLimits {
  Duration budget = std::chrono::seconds(30);
  /// For trying smaller inputs at random, once no simple edit helps. It starts again after each success.
  Duration exploring = std::chrono::seconds(8);
};

struct ShrinkResult {
  enum class End { finished, budget, interrupted };

  ComparisonResult failure;  ///< The smallest. It has the verdict of the first.
  End end = End::finished;
  std::size_t runs = 0;
  std::size_t unanswered = 0;  ///< Of those, the ones on which the reference failed.
  Duration time{};
  std::optional<std::uint64_t> seed;  ///< If the smallest failure is that of another seed.
};

/// Shrinks a failure on every worker, through valid inputs only. An interruption is an End, not an exception.
ShrinkResult shrink(const ReferenceComparison& comparison, const input::Description& description,
                    ComparisonResult failure, const ShrinkLimits& limits, Observer& observer);

/// For lack of a description: through any texts that the validators accept and the reference does not crash
/// on.
ShrinkResult shrink_text(const ReferenceComparison& comparison, ComparisonResult failure,
                         const ShrinkLimits& limits, Observer& observer);

/// The shortest failure among the source's first inputs.
ShrinkResult shortest_failure(const ReferenceComparison& comparison, InputSource& source,
                              ComparisonResult failure, const ShrinkLimits& limits, Observer& observer);

}  // namespace judge::search
