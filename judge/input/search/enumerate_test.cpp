#include "input/search/enumerate.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <utility>

#include "input/search/fixtures.hpp"

namespace judge::input {
namespace {

using Texts = std::vector<std::string>;

Texts first_enumerated(const Description& description, std::size_t most) {
  Enumerator enumerator(description);
  Texts texts;
  for (auto input = enumerator.next(); input; input = enumerator.next()) {
    texts.push_back(input->text);
    if (texts.size() == most) break;
  }
  return texts;
}

Texts first_enumerated(std::string_view description, std::size_t most = 100'000) {
  return first_enumerated(Description::parse(description), most);
}

TEST(Enumerate, GoesByWeightThenSimplestFirst) {
  EXPECT_EQ(first_enumerated("n: 1..2; a[n]: -1..1", 7),
            (Texts{"1\n0\n", "1\n1\n", "1\n-1\n", "2\n0 0\n", "2\n0 1\n", "2\n0 -1\n", "2\n1 0\n"}));
  EXPECT_EQ(first_enumerated("s: [ba]{1..2}"), (Texts{"b\n", "a\n", "bb\n", "ba\n", "ab\n", "aa\n"}));
}

TEST(Enumerate, ThinsWideRangesToTheirSimplestValuesAndBounds) {
  EXPECT_EQ(first_enumerated("n: 1..1e9"),
            (Texts{"1\n", "2\n", "3\n", "4\n", "5\n", "6\n", "7\n", "8\n", "1000000000\n"}));
  EXPECT_EQ(first_enumerated("c: [a-z]"), (Texts{"a\n", "b\n", "c\n", "z\n"}));
  EXPECT_EQ(first_enumerated("a[1]: -1e9..1e9"),
            (Texts{"0\n", "1\n", "-1\n", "1000000000\n", "-1000000000\n"}));
}

TEST(Enumerate, ReachesSmallValuesOfManyNumbersEarly) {
  const Texts six = first_enumerated("d: 1..40, b: 0..500, w x y z: 0..100", 1000);
  EXPECT_EQ(six[0], "1 0 0 0 0 0\n");
  EXPECT_EQ(std::count(six.begin(), six.end(), "2 1 1 1 1 1\n"), 1);
  const Texts then_an_array = first_enumerated("x y z: 1..100; n: 1..9; a[n]: 0..1", 300);
  EXPECT_EQ(std::count(then_an_array.begin(), then_an_array.end(), "2 2 2\n2\n0 1\n"), 1);
  const Texts all = first_enumerated("a b c d: 1..5");
  EXPECT_EQ(all.size(), 625U);
  EXPECT_EQ(std::set(all.begin(), all.end()).size(), 625U);
}

TEST(Enumerate, CountsWhatCombinatoricsSays) {
  const std::vector<std::pair<std::string, std::size_t>> counts = {
      {"n: 1..5; a[n]: 1..n permutation", 1 + 2 + 6 + 24 + 120},
      {"n: 1..5; p[n-1]: 1..n tree", 1 + 1 + 3 + 16 + 125},
      {"n: 4; n-1 times { u v: 1..n } tree", 16 * 6 * 8},
      {"n: 4; n-1 times { u v: 1..n } tree directed", 16 * 6},
      {"n: 1..5; p[i in 1..n-1]: 1..i tree", 1 + 1 + 2 + 6 + 24},
      {"n: 3, m: 0..9; m times { u v: 1..n strictly sorted } simple", 1 + 3 + 6 + 6},
      {"n: 3, m: 2; m times { u v: 1..n } dag", 6 * 5},
      {"a[5][5]: 0..1 sum 1", 25},
      {"a[3][3]: 0..1 symmetric diagonal 7", 8},
      {"a[4]: 1..3 sorted", 15},
      {"a[3]: 1..3 unique max", 3 * (1 + 4)},
      {"s: [ab]{6} runs 2", 26},
      {R"(2 times { row: [.SG]{3} } once "SG")", 6 * 5},
      {R"(s: [ab]{1..2} or "a" or "c")", 2 + 4 + 1},
      {"t: 1..3; t times { n: 1..3 total 3 }", 1 + 2 + 4},
      {"k: 0..2; n: k..2; a[n]: 0..1", 7 + 6 + 4},
      {"a[2]: 0..1; n: 1..3; require n > a[1] + a[2]; b[n]: 0", 3 + 2 + 2 + 1},
      {"q: 1..2; q times { 1 x: 0..1 | 2 }", 3 + 9},
  };
  for (const auto& [description, count] : counts)
    EXPECT_EQ(first_enumerated(description).size(), count) << description;
}

TEST(Enumerate, GivesOnlyValidInputsAndEachOnce) {
  for (const std::string& text : search::varied_descriptions()) {
    const Description description = Description::parse(text);
    Enumerator enumerator(description);
    std::set<std::string> seen;
    std::size_t weight = 0;
    while (seen.size() < 60) {
      const std::optional<Enumerated> input = enumerator.next();
      ASSERT_TRUE(input) << text;
      ASSERT_FALSE(description.validate(input->text)) << text << "\n" << input->text;
      ASSERT_TRUE(seen.insert(input->text).second) << text << "\n" << input->text;
      ASSERT_GE(input->weight, std::exchange(weight, input->weight)) << text;
    }
  }
}

TEST(Enumerate, SaysWhatItCovered) {
  Enumerator whole(Description::parse("n: 1..2; a[n]: 0..1"));
  while (whole.next()) EXPECT_TRUE(whole.thinned().empty());
  EXPECT_TRUE(whole.complete());

  Enumerator thinned(Description::parse("n: 1..9; a[n]: 1..100"));
  while (thinned.next()->weight < 5) EXPECT_FALSE(thinned.complete());
  EXPECT_EQ(thinned.finished_weight(), 4U);
  ASSERT_EQ(thinned.thinned().size(), 1U);
  EXPECT_EQ(thinned.thinned()[0].name, "a");
  EXPECT_EQ(thinned.thinned()[0].values, (Texts{"1", "2", "3", "100"}));
}

TEST(Enumerate, HonoursOverrides) {
  const Description description = Description::parse("n: 1..9, k: 1..1e9; s: [a]{1..9}");
  EXPECT_EQ(first_enumerated(description.narrowed("n=2..3 k=max s=2"), 9),
            (Texts{"2 1000000000\naa\n", "3 1000000000\naa\n"}));
}

TEST(Enumerate, GivesUpWhenNothingTurnsUp) {
  Enumerator enumerator(Description::parse("n: 1..1e5; a[n]: 1..1e9; require sum(a) % 1000 == 777"), 10'000);
  EXPECT_FALSE(enumerator.next());
  EXPECT_FALSE(enumerator.complete());
}

}  // namespace
}  // namespace judge::input
