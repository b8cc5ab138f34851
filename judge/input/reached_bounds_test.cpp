#include "input/reached_bounds.hpp"

#include <gtest/gtest.h>

#include "base/text.hpp"

namespace judge::input {
namespace {

std::string unreached_by(const char* description, const std::vector<std::string>& inputs) {
  ReachedBounds all(Description::parse(description));
  for (const std::string& input : inputs) {
    ReachedBounds one(Description::parse(description));
    one.add(input);
    all.merge(one);
  }
  std::vector<std::string> texts;
  for (const Bound& bound : all.unreached()) texts.push_back(bound.text);
  return join(texts, "; ");
}

TEST(ReachedBounds, ListsTheBoundsThatNoValidInputReaches) {
  EXPECT_EQ(unreached_by("n: 1..1e5; a[n]: 0..n", {"1\n1\n", "2\n1 1\n", "100000\n0\n"}), "n = 1e5; a = 0");
  EXPECT_EQ(unreached_by("s: [a-z]{1..9}", {"a\n"}), "the length of s = 9");
  EXPECT_EQ(unreached_by("t: 1..2; t times { n: 1..9 total 10 }", {"1\n9\n", "2\n1\n1\n"}),
            "the total of n = 10");
  EXPECT_EQ(unreached_by("1..2 times { x: 5 } until eof", {"5\n"}), "the number of repetitions = 2");
}

TEST(ReachedBounds, LeavesOutBoundsThatCannotBeReached) {
  EXPECT_EQ(unreached_by("n: 1..100; a[n]: 1..3 distinct", {"1\n1\n", "1\n3\n"}), "");
  EXPECT_EQ(unreached_by("l r: 1..9 strictly sorted", {"1 9\n"}), "");
}

}  // namespace
}  // namespace judge::input
