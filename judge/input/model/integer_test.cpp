#include "input/model/integer.hpp"

#include <gtest/gtest.h>

#include <limits>

#include "input/draw/random.hpp"

namespace judge::input {
namespace {

TEST(Integer, StaysExactAcrossTheEdgeOfAMachineWord) {
  const Integer edge = power(2, 62);
  EXPECT_TRUE((edge - 1).is_small());
  EXPECT_FALSE(edge.is_small());
  EXPECT_EQ(edge - 1 + 1, edge);
  EXPECT_TRUE((-edge).is_small());
  EXPECT_EQ(to_string(-edge - 1), "-4611686018427387905");
  EXPECT_EQ(to_string(std::numeric_limits<std::uint64_t>::max()), "18446744073709551615");
  EXPECT_EQ(to_string(std::numeric_limits<std::int64_t>::min()), "-9223372036854775808");
  EXPECT_EQ(Integer::from_digits("0001000000000000000000000"), Integer::power_of_ten(21));
}

TEST(Integer, DividesRoundingDown) {
  Random random(1);
  for (int round = 0; round < 500; ++round) {
    const Integer reach = power(2, random.below(130));
    const Integer a = random.within({-reach, reach});
    const Integer size = random.within({1, power(2, random.below(70))});
    const Integer b = random.one_in(2) ? size : -size;
    const Integer rest = a - a / b * b;
    EXPECT_TRUE(b > 0 ? rest >= 0 && rest < b : rest <= 0 && rest > b) << to_string(a) << " " << to_string(b);
  }
  EXPECT_EQ(Integer(-7) % 3, 2);
}

TEST(Integer, PrintsAsARealWithAsFewDecimalsAsAllowed) {
  EXPECT_EQ(decimal_string(250, 2), "2.5");
  EXPECT_EQ(decimal_string(-5, 3), "-0.005");
  EXPECT_EQ(decimal_string(0, 2), "0");
  EXPECT_EQ(decimal_string(1000, 2, 1), "10.0");
}

TEST(Random, IsSplitMix64) { EXPECT_EQ(Random(0).next(), 0xE220A8397B1DCDAF); }

}  // namespace
}  // namespace judge::input
