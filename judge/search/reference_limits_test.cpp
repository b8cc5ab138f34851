#include "search/reference_limits.hpp"

#include <gtest/gtest.h>

namespace judge::search {
namespace {

using namespace std::chrono_literals;

TEST(Reach, ReadsTheLargestNumberWithoutItsFraction) {
  EXPECT_EQ(magnitude_of("3\n-700 12.99999 abc\n"), 700);
  EXPECT_EQ(magnitude_of("abc\n"), 0);
}

TEST(Reach, BlamesTheSizeWhenSuchNumbersWereAnswered) {
  Reach reach(1s);
  reach.answered({8, 1e9}, 1ms);
  EXPECT_TRUE(reach.gave_up({32, 1e9}));
  EXPECT_TRUE(reach.covers({16, 1e9}));
  EXPECT_FALSE(reach.covers({32, 1}));
}

TEST(Reach, BlamesTheNumbersOfATinyInput) {
  Reach reach(1s);
  EXPECT_TRUE(reach.gave_up({1, 1e9}));
  EXPECT_TRUE(reach.covers({1000, 1e5}));
  EXPECT_FALSE(reach.covers({1, 1e8}));
}

TEST(Reach, OverlooksOneHardInputAmongManyEasyOnes) {
  Reach reach(1s);
  for (int i = 0; i < 500; ++i) reach.answered({16, 0}, 1ms);
  EXPECT_TRUE(reach.gave_up({16, 0}));
  EXPECT_TRUE(reach.covers({16, 0}));
  EXPECT_TRUE(reach.gave_up({16, 0}));
  EXPECT_FALSE(reach.covers({16, 0}));
}

TEST(Reach, CannotDrawBackFromTheEasiestInput) { EXPECT_FALSE(Reach(1s).gave_up({1, 3})); }

}  // namespace
}  // namespace judge::search
