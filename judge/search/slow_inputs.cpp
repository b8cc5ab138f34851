#include "search/slow_inputs.hpp"

namespace judge::search {

SlowInputs::Pace SlowInputs::pace(const CompareOptions& usual, std::optional<Duration> time_limit) const {
  constexpr Duration time_to_trace = std::chrono::milliseconds(250);
  const auto hurried = [](bool with_reference, Duration limit) {
    return CompareOptions{.with_reference = with_reference,
                          .reference_limit = limit,
                          .time_limit = limit,
                          .time_limit_is_brief = true,
                          .reference_limit_is_brief = true};
  };
  const std::optional<Duration> brief = brief_limit();
  if (!time_limit || !brief || *brief >= *time_limit)
    return {hurried(usual.with_reference, time_to_trace), usual};

  const CompareOptions quick = hurried(true, *brief);
  if (has_timed_out_ || spent_on_slow_ * 2 > spent_on_others_) return {quick, quick};
  if (usual.with_reference) return {quick, usual};
  // The reference's limits are a guess, and a brief try costs little.
  return {quick, {.reference_limit = brief, .reference_limit_is_brief = true}};
}

}  // namespace judge::search
