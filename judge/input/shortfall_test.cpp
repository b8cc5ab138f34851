#include "input/shortfall.hpp"

#include <gtest/gtest.h>

namespace judge::input {
namespace {

using Sentences = std::vector<std::string>;

TEST(Shortfalls, NameWhatStayedFarBelowTheLargestSize) {
  const Description description = Description::parse("n: 1..5e4, x: 1..1e9; a[n]: 1..9; s: [ab]{1..99}");
  const std::string input = "2 1\n1 1\nab\n";

  EXPECT_EQ(shortfalls(description, input, Size::max()),
            (Sentences{"n is only 2, though it may reach 50000",
                       "the length of s is only 2, though it may reach 99"}));
  EXPECT_EQ(shortfalls(description, input, {5}), Sentences{});
}

TEST(Shortfalls, MeasureAgainstWhatTheRestOfTheDescriptionAllows) {
  const Description description = Description::parse("n: 1..1e5; a[n]: 1..3 distinct");
  EXPECT_EQ(shortfalls(description, description.generate(1, Size::max()), Size::max()), Sentences{});
}

TEST(Shortfalls, NameAnOverrideThatAnotherValueHeldDown) {
  const Description description = Description::parse("n: 1..1e9, k: 1..n").narrowed("k=max");
  EXPECT_EQ(shortfalls(description, "7 7\n", {5}), Sentences{"k is only 7, though it may reach 1000000000"});
}

}  // namespace
}  // namespace judge::input
