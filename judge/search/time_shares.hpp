#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "base/units.hpp"

namespace judge::search {

/// Divides time among the strategies of a search, so that a few slow inputs cannot use up the time in which
/// thousands of quick ones could be compared. Not thread-safe.
class TimeShares {
 public:
  explicit TimeShares(const std::vector<int>& shares);

  /// Of the usable strategies, the one that is furthest behind its share. There must be one.
  std::size_t next(const std::function<bool(std::size_t)>& is_usable);
  /// A strategy that keeps giving nothing new is charged more and more.
  void record(std::size_t strategy, Duration time, bool was_fruitless);

 private:
  struct Account {
    int share = 1;
    Duration spent{};
    Duration last_time = std::chrono::milliseconds(10);
    int under_way = 0;
    int fruitless_in_a_row = 0;
  };

  std::vector<Account> accounts_;
};

}  // namespace judge::search
