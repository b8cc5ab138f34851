#pragma once

#include <algorithm>
#include <optional>

#include "base/units.hpp"
#include "search/reference_comparison.hpp"

namespace judge::search {

/// Small inputs may be slow too, through the numbers in them. This rations the time that they take.
class SlowInputs {
 public:
  /// What a program may take on a quick input. Nothing until an input has been timed.
  std::optional<Duration> brief_limit() const {
    if (!fastest_) return std::nullopt;
    return std::chrono::milliseconds(20) + *fastest_ * 10;
  }
  bool is_slow(Duration cpu_time) const { return fastest_ && cpu_time > *brief_limit(); }

  struct Pace {
    CompareOptions traced;
    CompareOptions ordinary;
  };
  /// How to run the next small input, given the options that suit its size. `time_limit` is the solution's.
  /// It is unset if the clock may not steer the search.
  Pace pace(const CompareOptions& usual, std::optional<Duration> time_limit) const;

  /// The CPU time of the slower program, on an input that both finished.
  void finished_in(Duration cpu_time) {
    // It drifts upwards, in case every run has become slower.
    fastest_ = std::min(cpu_time, scaled(fastest_.value_or(cpu_time), 1.05));
  }
  /// One time-out is as good as many, so no further input gets the whole time limit.
  void note_time_out() { has_timed_out_ = true; }
  void spend(Duration time, bool was_slow) { (was_slow ? spent_on_slow_ : spent_on_others_) += time; }

 private:
  std::optional<Duration> fastest_;
  Duration spent_on_slow_{};
  Duration spent_on_others_{};
  bool has_timed_out_ = false;
};

}  // namespace judge::search
