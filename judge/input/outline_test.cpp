#include "input/outline.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace judge::input {
namespace {

TEST(Outline, ListsWhatCanBeTurnedUpAndHowFar) {
  const std::vector<Parameter> found =
      parameters(Description::parse("n: 1..1e5, k: 0..1e9; a[n]: 1..50 distinct; s: [ab]{2..7}"));
  ASSERT_EQ(found.size(), 3);
  EXPECT_EQ(found[0].high, 50);
  EXPECT_TRUE(found[0].is_shape);
  EXPECT_FALSE(found[1].is_shape);
  EXPECT_TRUE(found[2].is_length);
}

TEST(Outline, OffersOnlyTheStylesThatMakeADifference) {
  const auto offers = [](const char* description, const char* name) {
    const std::vector<NamedStyle> styles = distinct_styles(Description::parse(description));
    return std::any_of(styles.begin(), styles.end(),
                       [&](const NamedStyle& style) { return style.name == name; });
  };
  EXPECT_TRUE(offers("n: 1..9; a[n]: 1..9", "ascending"));
  EXPECT_FALSE(offers("n: 1..9; a[n]: 1..9", "path"));
  EXPECT_TRUE(offers("n: 1..9; n-1 times { u v: 1..n } tree", "path"));
  EXPECT_FALSE(offers("n: 1..9; n-1 times { u v: 1..n } tree", "ascending"));
}

}  // namespace
}  // namespace judge::input
