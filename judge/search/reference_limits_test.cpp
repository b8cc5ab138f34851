#include "search/reference_limits.hpp"

#include <gtest/gtest.h>

namespace judge::search {
namespace {

using namespace std::chrono_literals;

TEST(ReferenceLimits, ReadsTheLargestNumberWithoutItsFraction) {
  EXPECT_EQ(magnitude_of("3\n-700 12.99999 abc\n"), 700);
  EXPECT_EQ(magnitude_of("abc\n"), 0);
}

TEST(ReferenceLimits, TakesNoStringOfDigitsForANumber) {
  const auto description = input::Description::parse("n: 1..50, k: -900..0; s: [01]{n}");
  EXPECT_EQ(magnitude_of("12 -900\n101101011010\n", largest_number_in(&description)), 900);
}

TEST(ReferenceLimits, StatesNoMoreDigitsOfItsLimitThanItKnows) {
  ReferenceLimits limits(1s);
  limits.gave_up({1, 1e30});
  EXPECT_EQ(limits.most_magnitude_text(), "about 1e+28");
  limits.gave_up({1, 5e5});
  EXPECT_EQ(limits.most_magnitude_text(), "5000");
}

TEST(ReferenceLimits, BlamesTheSizeWhenSuchNumbersWereAnswered) {
  ReferenceLimits limits(1s);
  limits.answered({8, 1e9}, 1ms);
  EXPECT_TRUE(limits.gave_up({32, 1e9}));
  EXPECT_TRUE(limits.covers({16, 1e9}));
  EXPECT_FALSE(limits.covers({32, 1}));
}

TEST(ReferenceLimits, BlamesTheNumbersOfATinyInput) {
  ReferenceLimits limits(1s);
  EXPECT_TRUE(limits.gave_up({1, 1e9}));
  EXPECT_TRUE(limits.covers({1000, 1e5}));
  EXPECT_FALSE(limits.covers({1, 1e8}));
}

TEST(ReferenceLimits, OverlooksOneHardInputAmongManyEasyOnes) {
  ReferenceLimits limits(1s);
  for (int i = 0; i < 500; ++i) limits.answered({16, 0}, 1ms);
  EXPECT_TRUE(limits.gave_up({16, 0}));
  EXPECT_TRUE(limits.covers({16, 0}));
  EXPECT_TRUE(limits.gave_up({16, 0}));
  EXPECT_FALSE(limits.covers({16, 0}));
}

TEST(ReferenceLimits, CannotDrawBackFromTheEasiestInput) {
  EXPECT_FALSE(ReferenceLimits(1s).gave_up({1, 3}));
}

}  // namespace
}  // namespace judge::search
