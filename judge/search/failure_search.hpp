#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "search/reference_comparison.hpp"
#include "search/reference_limits.hpp"
#include "search/search.hpp"

namespace judge::search {

struct Finding {
  ComparisonResult failure;  ///< With JE it is the reference or a checker that failed.
  Candidate first;           ///< The input as it was found, whatever becomes of the failure's.
};

struct FailureSearchResult : SearchResult {
  std::optional<Finding> finding;
  std::string reference_limits;  ///< If the reference could not do some inputs: why, and what it got instead.
};

/// The goal of `stress`: an input on which a solution fails.
class FailureSearch : private Goal {
 public:
  /// With `doubts_inputs`, an input on which the reference crashes is taken to be invalid, and is no JE.
  FailureSearch(const ReferenceComparison& comparison, const SearchLimits& limits,
                bool doubts_inputs = false);

  /// The most that the reference has turned out to cope with, for a source to keep to. Thread-safe.
  std::uint64_t largest_scale() const;
  FailureSearchResult run(InputSource& source, Observer& observer);

 private:
  Outcome attempt(grade::Worker& worker, const Candidate& candidate) override;
  ComparisonResult compare(grade::Worker& worker, const Candidate& candidate);
  CompareOptions options_for(const Candidate& candidate, const Difficulty& difficulty) const;
  ComparisonResult after_reference_failed(grade::Worker& worker, const Candidate& candidate,
                                          const Difficulty& difficulty, ComparisonResult compared);
  bool keep_finding(const Candidate& candidate, ComparisonResult failure);
  void remember(const Candidate& candidate, const ComparisonResult& compared);

  void check_sample_with_validators(FailureSearchResult& result);
  void describe_reference(FailureSearchResult& result) const;

  const ReferenceComparison& comparison_;
  const SearchLimits limits_;
  const bool doubts_inputs_;

  mutable std::mutex mutex_;
  ReferenceLimits reference_limits_;
  std::optional<Finding> finding_;
  std::optional<Finding> rare_reference_crash_;  ///< The finding, if no other turns up.
  std::optional<grade::CaseResult> last_reference_failure_;
  std::size_t reference_crashes_ = 0;  ///< On inputs that were taken to be invalid for that.
  std::size_t answered_ = 0;
  std::optional<Blob> only_answer_;  ///< For as long as all are the same.
  std::optional<std::string> objection_;
  std::map<Hash, Blob> sample_;  ///< Of the inputs that passed, for the validators.
};

}  // namespace judge::search
