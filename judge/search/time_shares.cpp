#include "search/time_shares.hpp"

#include <algorithm>
#include <limits>

namespace judge::search {

TimeShares::TimeShares(const std::vector<int>& shares) {
  accounts_.reserve(shares.size());
  for (const int share : shares) accounts_.push_back({share});
}

std::size_t TimeShares::next(const std::function<bool(std::size_t)>& is_usable) {
  std::size_t chosen = 0;
  double least = std::numeric_limits<double>::infinity();
  for (std::size_t index = 0; index < accounts_.size(); ++index) {
    const Account& account = accounts_[index];
    // Inputs that are under way count too, or every worker would take the same slow strategy.
    const double used = seconds_in(account.spent + account.last_time * account.under_way) / account.share;
    if (used < least && is_usable(index)) {
      least = used;
      chosen = index;
    }
  }
  ++accounts_[chosen].under_way;
  return chosen;
}

void TimeShares::record(std::size_t strategy, Duration time, bool was_fruitless) {
  constexpr int most_doublings = 12;
  constexpr Duration least_time = std::chrono::microseconds(20);
  constexpr Duration largest_penalty = std::chrono::milliseconds(100);
  Account& account = accounts_[strategy];
  account.under_way = std::max(account.under_way - 1, 0);
  account.last_time = time = std::max(time, least_time);
  account.fruitless_in_a_row = was_fruitless ? account.fruitless_in_a_row + 1 : 0;
  const int doublings = std::min(account.fruitless_in_a_row / 2, most_doublings);
  account.spent += std::max(time, std::min(time * (1 << doublings), largest_penalty));
}

}  // namespace judge::search
