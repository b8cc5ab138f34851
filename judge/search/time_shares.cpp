#include "search/time_shares.hpp"

namespace judge::search {
namespace {

constexpr input::Size largest_cheap_size{10};
constexpr input::Size stand_in_size{6};
constexpr std::size_t repeats_when_small_ones_run_out = 50;

}  // namespace

input::Size TimeShares::granted(input::Size wanted) const {
  const auto spent = spent_on_large_.find(wanted);
  const bool has_had_its_share =
      spent != spent_on_large_.end() && spent->second > head_start_ + spent_on_small_ / 2;
  return has_had_its_share && repeats_in_a_row_ < repeats_when_small_ones_run_out ? stand_in_size : wanted;
}

void TimeShares::record(input::Size size, Duration time, bool was_repeat) {
  (size <= largest_cheap_size ? spent_on_small_ : spent_on_large_[size]) += time;
  repeats_in_a_row_ = was_repeat ? repeats_in_a_row_ + 1 : 0;
}

}  // namespace judge::search
