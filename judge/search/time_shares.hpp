#pragma once

#include <cstddef>
#include <map>

#include "base/units.hpp"
#include "input/size.hpp"

namespace judge::search {

/// Keeps a few large inputs from using up the time in which thousands of small ones could be compared.
class TimeShares {
 public:
  /// Each large size gets `head_start`, and then half as much time as the small ones together.
  explicit TimeShares(Duration head_start) : head_start_(head_start) {}

  /// The size to draw in place of the one whose turn it is.
  input::Size granted(input::Size wanted) const;
  void record(input::Size size, Duration time, bool was_repeat);

 private:
  Duration head_start_;
  Duration spent_on_small_{};
  std::map<input::Size, Duration> spent_on_large_;
  std::size_t repeats_in_a_row_ = 0;
};

}  // namespace judge::search
