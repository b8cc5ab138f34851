#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "input/description.hpp"
#include "tests/support/scratch.hpp"

namespace judge::input {
namespace {

std::string first_line_of(const std::string& text) { return text.substr(0, text.find('\n')); }

std::set<std::string> first_lines(const Description& description, Size size, std::uint64_t seeds = 60) {
  std::set<std::string> lines;
  for (std::uint64_t seed = 0; seed < seeds; ++seed)
    lines.insert(first_line_of(description.generate(seed, size)));
  return lines;
}

std::vector<long long> numbers_in(const std::string& text) {
  std::vector<long long> numbers;
  for (const std::string_view word : split_words(text)) numbers.push_back(std::stoll(std::string(word)));
  return numbers;
}

using Lines = std::set<std::string>;

TEST(Generator, DrawsShapeNumbersFromTheirLowestFeasibleValues) {
  EXPECT_EQ(first_lines(Description::parse("n: 3..1e5; a[n]: 1..9"), {2}), (Lines{"3", "4", "5"}));
  EXPECT_EQ(first_lines(Description::parse("n: 1..1e5; 6 times { u v: 1..n } simple"), {1}),
            (Lines{"4", "5"}));
  EXPECT_EQ(first_lines(Description::parse("n: 1..1e5; a[n]: 1..7 distinct"), Size::max()), Lines{"7"});
}

TEST(Generator, LetsCompetingShapeNumbersWinInTurnAtTheLargestSize) {
  const Description grid = Description::parse("h w: 1..50; require h*w <= 100; h times { s: [ab]{w} }");
  EXPECT_EQ(first_lines(grid, Size::max()), (Lines{"50 2", "2 50", "10 10"}));
  const Description cases = Description::parse("t: 1..50; t times { n: 1..100 total 100; a[n]: 1..9 }");
  EXPECT_EQ(first_lines(cases, Size::max()), (Lines{"50", "1", "10"}));
}

TEST(Generator, ReachesTiesBoundsAndOrderThatUniformValuesMiss) {
  const Description description = Description::parse("a[8]: -1e9..1e9");
  const auto share = [&](const Style& style, const auto& has_feature) {
    int found = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed)
      found += has_feature(numbers_in(description.generate(seed, {20}, style)));
    return found;
  };
  const auto ties = [](const auto& a) { return std::set(a.begin(), a.end()).size() < a.size(); };
  const auto top = [](const auto& a) { return std::count(a.begin(), a.end(), 1'000'000'000) > 0; };
  const auto falls = [&](const auto& a) { return !ties(a) && std::is_sorted(a.rbegin(), a.rend()); };
  EXPECT_GT(share({}, ties), 60);
  EXPECT_GT(share({}, top), 10);
  EXPECT_GT(share({}, falls), 2);
  EXPECT_EQ(share(Style::uniform(), ties) + share(Style::uniform(), top) + share(Style::uniform(), falls), 0);
}

TEST(Generator, CanDrawEveryTreeAndFollowsAForcedShape) {
  const Description tree = Description::parse("p[3]: 1..4 tree");
  EXPECT_EQ(first_lines(tree, {}, 400).size(), 16);  // Cayley: 4^2.
  EXPECT_EQ(tree.generate(1, {}, {.tree = TreeMode::star}), "1 1 1\n");
  EXPECT_EQ(tree.generate(1, {}, {.tree = TreeMode::path, .shuffle_graphs = false}), "1 2 3\n");
  const Style pooled{.order = OrderMode::descending, .number_pool = {70, 5, 3000, 11}};
  EXPECT_EQ(Description::parse("a[3]: 1..100 distinct").generate(1, {}, pooled), "70 11 5\n");
}

// Drawing again could never meet these, and a smaller size is ruled out.
TEST(Generator, ConstructsLargeInputsUnderTightConstraints) {
  for (const char* text :
       {"n: 1..2000; a[n]: 1..1e9; require abs(a[i] - a[i+1]) <= 1 for i in 1..n-1",
        "n: 1..2000; a[n]: 1..1e9; require sum(a) <= 3000",
        "n: 1..2000, k: 0..n; s: [01]{n}; require count(s, \"1\") == k",
        "n: 1..2000; p[n]: 1..n permutation; require p[i] != i for i in 1..n",
        "n: 1..2000; a[n]: 1..2001 distinct sum 2001010", "n: 1..400; n times { r c: 1..20 } distinct",
        "n: 1..256; n times { s: [01]{8} distinct }",
        "n: 1..780; n times { u v: 1..40 } simple connected dag"}) {
    const Description description = Description::parse(text).narrowed("n=max");
    for (std::uint64_t seed = 0; seed < 4; ++seed)
      EXPECT_FALSE(description.validate(description.generate(seed, {}))) << text;
  }
}

TEST(Generator, MeetsACountOfValuesWhereDrawingAgainFails) {
  for (const char* text : {"n: 3000; a[n]: -9..9; require count(a, 0) == 1",
                           "n: 3000; for i in 0..n-1 { a: -9..9 }; require count(a, 0) == 1"}) {
    const std::string input = Description::parse(text).generate(1, {});
    EXPECT_EQ(std::ranges::count(split_words(input), "0"), 1) << text;
  }
}

TEST(Generator, CountsTheAttemptsOfBothRounds) {
  const Error error = test::error_of([] {
    Description::parse("c[3]: 0..9; a b: 1..1e9; require count(c, 0) == 1; require a*a == 2*b*b")
        .generate(1, {});
  });
  EXPECT_NE(std::string(error.what()).find("in 400 attempts"), std::string::npos) << error.what();
}

TEST(Generator, GivesUpAndNamesTheConstraintThatFailedMost) {
  const Error error =
      test::error_of([] { Description::parse("a b: 1..1e9; require a*a == 2*b*b").generate(1, {}); });
  EXPECT_STREQ(error.what(), "found no valid input in 200 attempts: 'require a*a == 2*b*b' must hold");
  EXPECT_EQ(error.where.column, 14);
}

TEST(Generator, RefusesAnInputThatMustBeTooLarge) {
  for (const char* text : {"a[1e5][1e5]: 1..9", "1e18 times { require 1 }", "s: [a]{1e9}"}) {
    EXPECT_STREQ(test::error_of([&] { Description::parse(text).generate(1, {}); }).what(),
                 "even the smallest input would be over 256 MiB");
  }
}

TEST(Overrides, NarrowANameAndTheOthersAdapt) {
  const auto lines = [](const char* text, const char* overrides) {
    return first_lines(Description::parse(text).narrowed(overrides), {0}, 8);
  };
  EXPECT_EQ(lines("n m: 1..1e5; m times { u v: 1..n } simple", "m=100"), Lines{"15 100"});
  EXPECT_EQ(lines("t: 1..9; t times { n: 1..20 total 20 }", "n=max"), Lines{"1"});
  EXPECT_EQ(lines("n: 1..100; require n % 2 == 1; a[n]: 1..9", "n=max"), Lines{"99"});
  EXPECT_EQ(lines("n: 1..1e5; a[n]: 1..9 distinct", "n=max, a=1..4"), Lines{"4"});
  EXPECT_EQ(lines("n: 1..30; s: [a-z]{n}", "s=max"), Lines{"30"});
  EXPECT_EQ(lines("n: 1..1e9, k: 1..n", "n=2^10 k=max"), Lines{"1024 1024"});
  EXPECT_EQ(lines("x: 0..1 decimals 2", "x=0.5"), Lines{"0.50"});
}

TEST(Overrides, BindValidationToo) {
  const Description small = Description::parse("n: 1..1e5").narrowed("n=1..100");
  EXPECT_FALSE(small.validate("100\n"));
  EXPECT_EQ(small.validate("101\n").value_or(Violation()).message,
            "n = 101, expected 1..100 by the added constraints");
}

TEST(Overrides, AreNeverClamped) {
  const Description graph = Description::parse("n m: 1..1e5; m times { u v: 1..n } simple");
  const auto refusal = [&](const char* overrides) {
    return std::string(test::error_of([&] { graph.narrowed(overrides); }).what());
  };
  EXPECT_EQ(refusal("k=1"), "the description has no name 'k'");
  EXPECT_EQ(refusal("m=0"), "m=0 leaves no value: m lies in 1..100000");
  EXPECT_EQ(refusal("n"), "end of text, expected '='");
  EXPECT_TRUE(refusal("n=3 m=4").starts_with("no input has n=3 m=4: 'simple' needs"));
}

TEST(Size, RisesFromTinyToTheLargest) {
  EXPECT_EQ(rising_size(0, 1), Size{5});
  EXPECT_EQ(rising_size(0, 10), Size{1});
  EXPECT_EQ(rising_size(9, 10), Size::max());
  for (std::size_t position = 1; position < 10; ++position)
    EXPECT_LT(rising_size(position - 1, 10), rising_size(position, 10));
  EXPECT_EQ(search_size(99), Size{10});
  EXPECT_EQ(search_size(109), Size::max());
  EXPECT_EQ(parse_size("2e5"), Size{200000});
  EXPECT_THROW(parse_size("-1"), Error);
}

}  // namespace
}  // namespace judge::input
