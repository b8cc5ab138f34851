#include "input/search/editor.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <set>

#include "base/text.hpp"
#include "input/search/fixtures.hpp"

namespace judge::input {
namespace {

Dictionary dictionary_of(std::string_view code) {
  Dictionary dictionary;
  dictionary.add_source(code);
  return dictionary;
}

std::vector<long long> integers_in(std::string_view text) {
  std::vector<long long> numbers;
  for (const std::string_view word : split_words(text)) numbers.push_back(std::stoll(std::string(word)));
  return numbers;
}

bool some_seed(std::uint64_t seeds, const std::function<bool(std::uint64_t)>& works) {
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    if (works(seed)) return true;
  }
  return false;
}

TEST(Dictionary, TakesConstantsAndQuotedWordsFromSources) {
  const Dictionary found = dictionary_of(
      "#include \"lib2.h\"\nint x2 = 1e9 + 7, y = 1LL << 20, z = 12'345;  // isn't\nputs(\"no way\\n\"); c "
      "== '#'; 10**5");
  EXPECT_EQ(found.numbers, (std::vector<Integer>{1'000'000'007, 1 << 20, 12'345, 100'000}));
  EXPECT_EQ(found.words, (std::vector<std::string>{"no", "way", "#"}));
}

TEST(Editor, MakesValidAndVariedInputsForEveryConstruct) {
  for (const std::string& text : search::varied_descriptions()) {
    const Description description = Description::parse(text);
    const Editor editor(description, dictionary_of("if (s == \"abc\" || s == \"RYB\" || x == 77)"));
    std::set<std::string> edited;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      const std::string drawn =
          editor.draw(seed, {seed < 18 ? 4U : 16U}, seed % 2 == 0 ? Size::max() : Size{8});
      ASSERT_FALSE(description.validate(drawn)) << text << "\n" << drawn;
      const std::optional<std::string> next = editor.edit(drawn, seed, description.generate(seed, {4}));
      if (!next) continue;
      ASSERT_FALSE(description.validate(*next)) << text << "\n" << *next;
      EXPECT_NE(*next, drawn);
      edited.insert(*next);
    }
    EXPECT_GE(edited.size(), 14U) << text;
  }
}

TEST(Editor, DrawsLongListsUnderACountOfValues) {
  const Description description = Description::parse("n: 1..3000; a[n]: -9..9; require count(a, 0) == 1");
  const Editor editor(description);
  EXPECT_TRUE(some_seed(5, [&](std::uint64_t seed) {
    const std::vector<long long> numbers = integers_in(editor.draw(seed, Size::max()));
    return numbers[0] > 2000 && std::ranges::count(numbers, 0) == 1;
  }));
}

TEST(Editor, DependsOnItsArgumentsAlone) {
  const Description description = Description::parse("n: 1..99; a[n]: 1..1e9");
  EXPECT_EQ(Editor(description).draw(7, {9}), Editor(description).draw(7, {9}));
  EXPECT_EQ(Editor(description).edit("3\n4 5 6\n", 7), Editor(description).edit("3\r\n4  5 6", 7));
  EXPECT_EQ(Editor(description).edit("3\n4 5\n", 7), std::nullopt);
}

TEST(Editor, UsesTheWordsAndNumbersOfThePrograms) {
  const Dictionary named = dictionary_of("s.find(\"strawberry\") < 0 || x == 31337");
  const Editor texts(Description::parse("n: 1..100; s: [a-z]{n}"), named);
  EXPECT_TRUE(some_seed(
      100, [&](auto seed) { return texts.draw(seed, {3}).find("strawberry") != std::string::npos; }));
  const Editor numbers(Description::parse("x y: 1..1e9"), named);
  EXPECT_TRUE(some_seed(2000, [&](auto seed) { return numbers.draw(seed, {3}) == "31338 1000000000\n"; }));
}

TEST(Editor, MakesOneListFromAnother) {
  const Editor arrays(Description::parse("n: 8..9; a[n]: 1..1e9 distinct; b[n]: 1..1e9"));
  EXPECT_TRUE(some_seed(100, [&](auto seed) {
    const std::string input = arrays.draw(seed, {9});
    const std::vector<long long> a = integers_in(split_lines(input)[1]);
    const std::vector<long long> b = integers_in(split_lines(input)[2]);
    return a != b && std::ranges::is_permutation(a, b);
  }));
  const Editor texts(Description::parse("s: [a-z]{1..99}; t: [a-z]{1..99}"));
  EXPECT_TRUE(
      some_seed(2000, [&](auto seed) { return texts.edit("qwert\nz\n", seed) == "qwert\nqwertqwert\n"; }));
}

TEST(Editor, MovesNumbersTogether) {
  const Editor editor(Description::parse("n: 1..9; a[n]: 1..1000"));
  for (const char* moved : {"5\n14 21 13 20 27\n", "5\n987 994 986 993 1000\n", "5\n22 36 20 34 48\n"})
    EXPECT_TRUE(some_seed(5000, [&](auto seed) { return editor.edit("5\n11 18 10 17 24\n", seed) == moved; }))
        << moved;
}

TEST(Editor, PutsSeveralNumbersAtTheirBounds) {
  const Editor editor(Description::parse("a b: 1..1e8, k: 1..1e10; require a != b"));
  EXPECT_TRUE(some_seed(
      5000, [&](auto seed) { return editor.draw(seed, {3}) == "100000000 99999999 10000000000\n"; }));
}

TEST(Editor, TriesRealsThatLieHalfway) {
  const Editor editor(Description::parse("x: 10..99 decimals 6"));
  EXPECT_TRUE(some_seed(200, [&](auto seed) { return editor.draw(seed, {3}).ends_with(".500000\n"); }));
}

TEST(Editor, LetsTheSizeGovernVerticesAndPlainNumbers) {
  const Editor graphs(Description::parse("n m: 1..2e5; m times { u v: 1..n, w: 1..1e9 }"));
  int dense = 0;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    dense += integers_in(graphs.draw(seed, {4}))[0] <= 5 ? 1 : 0;
    const std::vector<long long> all = integers_in(graphs.draw(seed, {4}, {50}));
    EXPECT_LE(*std::max_element(all.begin(), all.end()), 52);
  }
  EXPECT_GT(dense, 60);
}

TEST(Editor, TakesEachCountToItsBoundAtSizeMax) {
  const Editor editor(Description::parse("s: [ab]{1..900}; n: 1..500; a[n]: 1..9; require count(a, 7) == 1"));
  EXPECT_TRUE(some_seed(20, [&](auto seed) { return editor.draw(seed, Size::max()).find('\n') == 900; }));
}

TEST(Editor, GrowsATreeAndKeepsCountsOnRequest) {
  const Editor editor(Description::parse("n: 2..99; c[n]: 1..9; n-1 times { u v: 1..n } tree"));
  const std::string path = "4\n1 2 3 4\n1 2\n2 3\n3 4\n";
  EXPECT_TRUE(
      some_seed(50, [&](auto seed) { return integers_in(editor.edit(path, seed).value_or(path))[0] >= 6; }));
  for (std::uint64_t seed = 0; seed < 50; ++seed)
    EXPECT_EQ(editor.edit_values(path, seed).value_or(path)[0], '4');
}

TEST(Editor, KeepsToOverrides) {
  const Editor editor(Description::parse("n: 1..9, k: 1..99; a[n]: 1..99").narrowed("n=3 k=max"));
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    const std::string drawn = editor.draw(seed, {5});
    EXPECT_TRUE(editor.edit(drawn, seed).value_or(drawn).starts_with("3 99\n")) << drawn;
  }
}

TEST(SubTests, AreToldFromPointsEdgesAndQueries) {
  for (const char* text : {"t: 1..9; t times { n: 1..9; a[n]: 1..9 }", "q: 1..9; for i in 1..q { x: 1..9 }",
                           R"(1..9 times { x: 1..9 } until "0")"})
    EXPECT_TRUE(has_subtests(Description::parse(text))) << text;
  for (const char* text : {"n: 1..9; n times { x y: 1..9 }", "t k: 1..9; t times { x: 1..k }",
                           "t: 1..9; a[t]: 1..9", "t: 1..9; t times { x: 1..t }",
                           "q: 1..9; q times { 1 x: 1..9 | 2 }", "t: 1..9; t times { x: 1..9 distinct }"})
    EXPECT_FALSE(has_subtests(Description::parse(text))) << text;
}

TEST(SubTests, AreSplitWithTheirLinesAsTyped) {
  const Description description = Description::parse("t: 1..9; t times { n: 1..9; a[n]: 1..9 }");
  const std::vector<SubTest> parts = split_subtests(description, "2\r\n\r\n1\r\n5\r\n\r\n3\r\n6  7\r\n8");
  ASSERT_EQ(parts.size(), 2U);
  EXPECT_EQ(std::pair(parts[0].first_line, parts[0].last_line), std::pair(3UL, 4UL));
  EXPECT_EQ(std::pair(parts[1].first_line, parts[1].last_line), std::pair(6UL, 8UL));
  EXPECT_EQ(parts[1].input, "1\n3\n6 7 8\n");
  EXPECT_TRUE(split_subtests(description, "2\n1\n5\n").empty());
}

TEST(SubTests, ArePackedAsFarAsTheTotalAllows) {
  const std::vector<Packed> inputs = {{"2\n1\n2\n", 2}, {"1\n3\n", 1}, {"1\n4\n", 1}};
  EXPECT_EQ(join_subtests(Description::parse("t: 1..9; t times { n: 1..9 total 7 }"), inputs)->input,
            "3\n1\n2\n3\n");
  const std::vector<Packed> ended = {{"5\n0\n", 1}, {"6\n7\n0\n", 2}};
  EXPECT_EQ(join_subtests(Description::parse(R"(1..9 times { x: 1..9 } until "0")"), ended)->input,
            "5\n6\n7\n0\n");
}

TEST(SubTests, AreDrawnByTheHundred) {
  for (const char* text :
       {"t: 2..1e4; t times { n: 1..2e5 total 2e5; a[n]: 1..1e9 }", "1..999 times { x: 1..9 } until eof"}) {
    const Description description = Description::parse(text);
    const Packed packed = Editor(description).draw_packed(1, {4}, 300);
    EXPECT_EQ(packed.subtests, 300U) << text;
    EXPECT_EQ(split_subtests(description, packed.input).size(), 300U) << text;
  }
}

}  // namespace
}  // namespace judge::input
