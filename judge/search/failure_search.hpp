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
#include "search/slow_inputs.hpp"

namespace judge::search {

struct FoundFailure {
  ComparisonResult failure;  ///< With JE it is the reference or a checker that failed.
  Candidate first;           ///< The input as it was found, whatever becomes of the failure's.
};

struct FailureSearchResult : SearchResult {
  std::optional<FoundFailure> finding;
  std::string reference_limits;  ///< If the reference could not do some inputs: why, and what it got instead.
};

struct FailureSearchOptions {
  SearchLimits limits;
  program::BuildOptions build;  ///< The solution's, for its traced copy.
  /// If set, an input on which the reference crashes is taken to be invalid, and is no JE.
  bool doubts_inputs = false;
};

/// The goal of `stress`: an input on which a solution fails.
class FailureSearch : private Goal {
 public:
  FailureSearch(const ReferenceComparison& comparison, const FailureSearchOptions& options,
                Observer& observer);

  /// The most that the reference has turned out to cope with, for a source to keep to. Thread-safe.
  std::uint64_t largest_scale() const;
  FailureSearchResult run(InputSource& source);

 private:
  AttemptResult attempt(grade::Worker& worker, const Candidate& candidate) override;
  void prepare_feedback() override;

  ComparisonResult compare(grade::Worker& worker, const Candidate& candidate);
  ComparisonResult run_at_pace(grade::Worker& worker, const Candidate& candidate,
                               const grade::ReadyCase& ready, const Difficulty& difficulty);
  ComparisonResult after_reference_failed(grade::Worker& worker, const Candidate& candidate,
                                          const Difficulty& difficulty, ComparisonResult compared);
  bool puts_off_time_outs(const Candidate& candidate) const;
  bool is_sound(const ComparisonResult& compared) const;
  bool is_worth_editing(const Candidate& candidate, const ComparisonResult& compared) const;
  bool keep_finding(const Candidate& candidate, ComparisonResult failure);
  void remember(const Candidate& candidate, const ComparisonResult& compared);

  std::optional<FoundFailure> confirmed_time_out(FailureSearchResult& result);
  void check_sample_with_validators(FailureSearchResult& result);
  void describe_reference(FailureSearchResult& result) const;

  const ReferenceComparison& comparison_;
  const SearchLimits limits_;
  const program::BuildOptions build_;
  const bool doubts_inputs_;
  const double largest_number_;
  Observer& observer_;
  TracedPrograms traced_;

  mutable std::mutex mutex_;
  ReferenceLimits reference_limits_;
  SlowInputs slow_inputs_;
  std::optional<FoundFailure> finding_;
  // These two are the finding only if no other turns up.
  std::optional<FoundFailure> time_out_;
  std::optional<FoundFailure> rare_reference_crash_;
  std::optional<grade::CaseResult> last_reference_failure_;
  std::size_t reference_crashes_ = 0;  ///< On inputs that were taken to be invalid for that.
  std::size_t answered_ = 0;
  std::optional<Blob> only_answer_;  ///< For as long as all are the same.
  std::optional<std::string> objection_;
  std::map<Hash, Blob> sample_;  ///< Of the inputs that passed, for the validators.
};

}  // namespace judge::search
