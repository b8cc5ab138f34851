#include "search/time_shares.hpp"

#include <gtest/gtest.h>

#include <array>

namespace judge::search {
namespace {

using namespace std::chrono_literals;

bool any_strategy(std::size_t /*strategy*/) { return true; }

TEST(TimeShares, LeaveSmallInputsHalfOfASearchWithCostlyLargeOnes) {
  TimeShares shares({2, 1, 1});
  const std::array<Duration, 3> costs = {1ms, 1s, 1s};
  std::array<int, 3> runs{};
  for (Duration spent{}; spent < 19s;) {
    const std::size_t strategy = shares.next(any_strategy);
    shares.record(strategy, costs[strategy], false);
    spent += costs[strategy];
    ++runs[strategy];
  }
  EXPECT_GE(runs[2], 4);
  EXPECT_LE(runs[1] + runs[2], 10);
  EXPECT_GE(runs[0], 9000);
}

TEST(TimeShares, GoBackToLargeInputsWhenTheSmallOnesRunOut) {
  TimeShares shares({1, 1});
  shares.record(1, 2s, false);
  EXPECT_EQ(shares.next(any_strategy), 0U);
  for (int repeat = 0; repeat < 50; ++repeat) shares.record(0, 1us, true);
  EXPECT_EQ(shares.next(any_strategy), 1U);
}

TEST(TimeShares, KeepASecondWorkerOffAStrategyThatMayBeSlow) {
  TimeShares shares({1, 1, 1});
  const auto not_the_second = [](std::size_t strategy) { return strategy != 1; };
  EXPECT_EQ(shares.next(not_the_second), 0U);
  EXPECT_EQ(shares.next(not_the_second), 2U);
}

}  // namespace
}  // namespace judge::search
