#include "search/time_shares.hpp"

#include <gtest/gtest.h>

namespace judge::search {
namespace {

using namespace std::chrono_literals;

TEST(TimeShares, LeaveSmallInputsHalfOfASearchWithCostlyLargeOnes) {
  TimeShares shares(500ms);
  std::map<input::Size, int> runs;
  Duration spent{};
  for (std::uint64_t run = 0; spent < 20s; ++run) {
    const input::Size size = shares.granted(input::search_size(run));
    const Duration cost = size.steps >= 10000 ? 1s : 1ms;
    shares.record(size, cost, false);
    spent += cost;
    ++runs[size];
  }
  EXPECT_GE(runs[input::Size::max()], 4);
  EXPECT_LE(runs[input::Size::max()] + runs[{10000}], 10);
}

TEST(TimeShares, GoBackToLargeInputsWhenTheSmallOnesRunOut) {
  TimeShares shares(500ms);
  shares.record(input::Size::max(), 2s, false);
  EXPECT_FALSE(shares.granted(input::Size::max()).is_max());
  for (int repeat = 0; repeat < 50; ++repeat) shares.record({4}, 1us, true);
  EXPECT_TRUE(shares.granted(input::Size::max()).is_max());
}

}  // namespace
}  // namespace judge::search
