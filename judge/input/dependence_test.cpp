#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "input/description.hpp"
#include "input/search/fixtures.hpp"
#include "input/search/shrink.hpp"
#include "input/warnings.hpp"
#include "tests/support/scratch.hpp"

namespace judge::input {
namespace {

/// `/` stands for the end of a line.
std::string as_lines(const std::string& text) { return replace_all(text, "/", "\n") + "\n"; }

TEST(Dependence, TellsValidInputsFromInvalidOnesAndSaysWhy) {
  struct Example {
    const char* description;
    const char* valid;
    const char* invalid;
    const char* message;
  };
  const Example examples[] = {
      {"let k = 0; 3 times { 1, k += 1 | 2, require k > 0, k -= 1 }", "1/2/1", "1/2/2",
       "#3: k = 0, expected k > 0"},
      {"let s = {}; 3 times { 1 x: 1..9, s += x | 2 x: 1..9 in s, s -= x }", "1 4/1 4/2 4", "1 4/2 4/2 4",
       "#3: x = 4, expected a value that is in s"},
      {"a[2]: 1..9; let s = a; x: 1..9, s -= x; y: max(s)", "3 5/5/3", "3 5/4/5",
       "s -= x is undefined: the bag does not hold that value"},
      {"2 times { let s = {}; 2 times { w: [ab] not in s, s += w } }", "a/b/b/a", "a/b/b/b",
       "#2 #2: w = \"b\", expected a value that is not in s"},
      {"n: 1..9; let m = n*n; x: m", "3/9", "3/8", "x = 8, expected m (9)"},
      {"a[i in 1..3]: 1..if(i > 1, 2*a[i-1], 1)", "1 2 4", "1 1 3",
       "a[3] = 3, expected 1..if(i > 1, 2*a[i-1], 1) (1..2)"},
      {"2 times { a: 1..9 }; a[2]: max(a)", "3/4/4 4", "3/4/4 3", "a[2] = 3, expected max(a) (4)"},
      {"a[3]: 1..9; require all(a[i] != i for i in 1..3)", "2 1 1", "2 2 1",
       "a[i] = 2, i = 2, expected a[i] != i"},
      {"a[3]: 0..9; require count(a[i] for i in 1..3) == 2", "7 0 7", "2 0 0",
       "count(a[i] for i in 1..3) = 1, expected count(a[i] for i in 1..3) == 2"},
      {"a[4]: 1..9; l r: 1..4; x: sum(a[l..r])", "1 2 3 4/2 3/5", "1 2 3 4/3 2/5",
       "x = 5, expected sum(a[l..r]) (0)"},
      {"s: [ab]{4}; require s[1..2] == s[3..4]", "abab", "abba",
       "s[1..2] = \"ab\", s = \"abba\", s[3..4] = \"ba\", expected s[1..2] == s[3..4]"},
      {"a b: -9..1e30; x: xor(a, b, 1 << 2)", "36893488147419103232 -1/-36893488147419103237", "6 3/5",
       "x = 5, expected xor(a, b, 1 << 2) (1)"},
      {"x: 0..1e18 prime", "999999999999999989", "3215031751",
       "x = 3215031751, expected a value that is prime"},
      {"s: [()[\\]x]{1..9} balanced", "([x])()", "([)]", "s[3] = ')' closes '[', expected balanced brackets"},
      {"a[3]: 1..9; b[2]: 1..9 subset of a", "1 2 3/3 1", "1 2 3/3 3",
       "b is no subset: nothing is left to match its element 2"},
      {"s: [abc]{3}; t: [abc]{2} subsequence of s", "abc/ac", "abc/ca",
       "t is no subsequence: nothing is left to match its element 2"},
      {"s: [abc]{3}; t: [abc]{2..4} edit of s", "aab/ab", "abc/bac",
       "t needs more than one insertion, deletion or replacement, expected at most one"},
      {"a[4]: 1..3 covering", "3 1 2 1", "3 1 3 1", "a has no 2, expected every value of its range"},
      {"2 times { x y z: 1..9 } distinct(x, y)", "1 2 3/2 1 3", "1 2 3/1 2 4",
       "repetition 2 agrees with an earlier one, expected distinct(x, y)"},
      {"2 times { p: 1..3 tree }", "3/1", "3/2", "p gives vertex 3 the parent 2, expected a tree on 1..3"},
      {"p[3]: 0..3 rooted", "2 0 1", "0 0 1", "p has 2 roots, expected one"},
      {"p[3]: 1..3 rooted", "2 2 1", "2 1 3", "p closes a cycle at vertex 2, expected a tree"},
      {"2 times { e[2]: 1..3 } tree", "1 2/3 2", "1 2/2 1", "edge 2 1 closes a cycle, expected a tree"},
      {"3 times { l r: 0..3 } binary tree", "0 0/0 3/1 0", "2 3/3 0/0 0",
       "the pairs l r give vertex 3 a second parent, expected a binary tree"},
      {"2 times { u v: 1..3 } reachable from 2", "2 1/1 3", "2 1/3 1",
       "no path leads from 2 to 3, expected one to every vertex"},
      {"4 times { x y: 0..9 } convex polygon", "0 0/0 2/2 2/2 0", "0 0/1 0/2 0/1 1",
       "the pairs x y make no corner at point 2, expected a convex polygon"},
      {"5 times { x y: 0..9 } convex polygon", "1 0/3 0/4 2/2 4/0 2", "1 0/4 2/0 2/3 0/2 4",
       "the pairs x y go round more than once, expected a convex polygon"},
      {"4 times { x y: 0..9 } simple polygon", "0 0/4 0/1 1/0 4", "0 0/2 2/2 0/0 2",
       "the pairs x y make sides 1 and 3 touch, expected a simple polygon"},
      {"3 times { x y: 0..9 } clockwise", "0 0/0 1/1 0", "0 0/1 0/0 1",
       "the pairs x y do not go round clockwise"},
  };
  for (const Example& example : examples) {
    const Description description = Description::parse(example.description);
    EXPECT_EQ(description.validate(as_lines(example.valid)).value_or(Violation()).message, "")
        << example.description;
    EXPECT_EQ(description.validate(as_lines(example.invalid)).value_or(Violation()).message, example.message);
  }
}

TEST(Dependence, IsBuiltAtSizesThatChanceWouldNeverReach) {
  for (const std::string& text : search::dependent_descriptions()) {
    const Description description = Description::parse(text).narrowed("n=600");
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
      std::string input;
      ASSERT_NO_THROW(input = description.generate(seed, {600})) << text;
      EXPECT_FALSE(description.validate(input)) << text;
    }
  }
}

// Locks pin generated cases. If this fails, either undo the change or raise generator_version.
TEST(Dependence, GivesTheBytesOfItsVersion) {
  Hasher hasher;
  for (const std::string& text : search::dependent_descriptions()) {
    const Description description = Description::parse(text);
    for (std::uint64_t seed = 1; seed <= 6; ++seed) hasher.add(description.generate(seed, {seed * seed / 2}));
  }
  EXPECT_EQ(hasher.finish().hex(), "890d13fffd7004c08ffd7255b548882d");
}

TEST(Dependence, ShrinksToTheSmallestInputThatFails) {
  const auto shrunk = [](const std::string& text, const std::string& needle) {
    const auto fails = [&](const std::string& input) { return input.find(needle) != std::string::npos; };
    const Description description = Description::parse(text);
    std::string input;
    for (std::uint64_t seed = 0; !fails(input) || input.size() < 40; ++seed)
      input = description.generate(seed, {60});
    return shrink(description, input,
                  [&](std::span<const std::string> candidates) {
                    return fails(candidates[0]) ? std::optional<std::size_t>(0) : std::nullopt;
                  })
        .input;
  };
  EXPECT_EQ(
      shrunk(R"(n: 1..99; let s = {}; n times { "add" x: 1..1e9, s += x | "del" x: 1..1e9 in s, s -= x })",
             "del"),
      "2\nadd 1\ndel 1\n");
  EXPECT_EQ(shrunk("s: [()]{2..99} balanced", "))("), "(())()\n");
  EXPECT_EQ(shrunk("s: [a-c]{1..99}; t: [a-c]{1..99} subsequence of s", "\nc"), "c\nc\n");
}

TEST(Dependence, LeavesItsWordsFreeAsNames) {
  const char* text = "let prime: 2..2; all[2]: 1..1; if xor: 3..3; not: all[1] + if; require let < xor";
  EXPECT_EQ(Description::parse(text).generate(1, {}), "2 2\n1 1\n3 3\n4\n");
}

TEST(Dependence, RefusesMistakes) {
  const std::pair<const char*, const char*> mistakes[] = {
      {"n = 5", "'n' cannot be given a value, expected a name from 'let'"},
      {"let k = 0", "end of text, expected a line of input"},
      {"let k = 0; x: 1..2; k = {}", "'k' must stay an integer"},
      {"2 times { let k = 1; x: k }; y: k", "unknown name 'k'"},
      {"let k = 0; 1, k += 1, x: 1..2 | 2", "found ',', expected the end of the line"},
      {"a[2]: 1..9; require all(a)", "no index, expected a condition such as (a[i] > 0 for i in 1..n)"},
      {"n: 1..9; x: 1..9 in n", "'in n' needs a list of numbers like its own"},
      {"s: [()]{3} balanced", "'balanced' needs an even length"},
      {"2 times { x y: 1..9 } convex polygon", "'convex polygon' needs three or more different points"},
  };
  for (const auto& mistake : mistakes)
    EXPECT_STREQ(test::error_of([&] { Description::parse(mistake.first); }).what(), mistake.second);
}

TEST(Traits, AreListedWhenOneIsUnknown) {
  const std::string hint = test::error_of([] { Description::parse("s: [a-z]{9} palindrome"); }).hint;
  EXPECT_TRUE(hint.starts_with("the traits are balanced, binary tree, ")) << hint;
  EXPECT_TRUE(hint.ends_with("write a generator or validator program")) << hint;
  EXPECT_EQ(test::error_of([] { Description::parse("3 times { x y: 1..9 } convex"); }).hint,
            "did you mean 'convex polygon'?");
}

TEST(Warnings, SayWhatToWriteInstead) {
  const auto warned = [](const char* text) {
    std::string all;
    for (const Warning& warning : warnings_about(Description::parse(text))) all += warning.message;
    return all;
  };
  EXPECT_EQ(
      warned("n m: 1..9; g[n][m]: [.#]"),
      "g has spaces between its characters; for none write n times { g: [.#]{m} }, and to keep them [.#]{1}");
  EXPECT_EQ(
      warned(R"(3 times { r: [.#]{1..3} }; require count(r, ".") > 0)"),
      R"(count(r, ".") counts whole texts; for characters write sum(count(r[i], ".") for i in 1..len(r)))");
  EXPECT_EQ(warned(R"(s[3]: [ab]{1}; t: [ab]{3}; require count(s, "a") == count(t, "a"))"), "");
}

}  // namespace

}  // namespace judge::input
