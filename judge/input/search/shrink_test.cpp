#include "input/search/shrink.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "input/search/enumerate.hpp"
#include "input/search/fixtures.hpp"
#include "tests/support/scratch.hpp"

namespace judge::input {
namespace {

using Fails = std::function<bool(const std::string&)>;

FirstFailing first_where(const Fails& fails) {
  return [&fails](std::span<const std::string> batch) -> std::optional<std::size_t> {
    const auto found = std::find_if(batch.begin(), batch.end(), fails);
    if (found == batch.end()) return std::nullopt;
    return found - batch.begin();
  };
}

Shrunk shrink_while(const Description& description, std::string_view input, const Fails& fails,
                    const ShrinkOptions& options = {}) {
  return shrink(description, input, first_where(fails), options);
}

Fails holding(std::string_view parts) {
  return [parts](const std::string& text) {
    const std::vector<std::string_view> wanted = split_words(parts);
    return std::all_of(wanted.begin(), wanted.end(),
                       [&](std::string_view part) { return text.find(part) != std::string::npos; });
  };
}

TEST(Shrink, DeletesFromAllThatACountSizes) {
  struct Example {
    std::string description;
    std::string input;
    std::string needed;
    std::string smallest;
  };
  const std::vector<Example> examples = {
      {"n: 1..9; a[n]: 0..999; b[n]: 0..999", "4\n5 6 777 8\n1 2 888 4\n", "777 888", "1\n777\n888\n"},
      {"n: 1..9; a[2*n]: 0..999", "3\n5 6 777 888 9 10\n", "777 888", "1\n777 888\n"},
      {"h w: 1..9; a[h][w]: 0..999", "3 3\n1 2 3\n4 777 6\n7 8 9\n", "777", "1 1\n777\n"},
      {"n: 1..9; a[n][n]: 1..999 symmetric diagonal 0", "3\n0 5 6\n5 0 777\n6 777 0\n", "777",
       "2\n0 777\n777 0\n"},
      {"t: 1..9; t times { n: 1..9; a[n]: 0..999 }", "3\n1\n4\n3\n5 777 6\n2\n8 9\n", "777", "1\n1\n777\n"},
      {"n: 2..9; n-1 times { u v: 1..n, w: 1..999 } tree", "5\n3 5 4\n4 2 777\n2 3 9\n1 4 888\n", "777 888",
       "3\n1 2 777\n1 3 888\n"},
      {"n m: 1..1e5; m times { u v: 1..n, w: 1..999 } simple", "90000 2\n7 81234 5\n500 60000 777\n", "777",
       "2 1\n1 2 777\n"},
      {"n q: 1..9; a[n]: 0..999; q times { 1 i: 1..n | 2 l r: 1..n sorted, x: 0..999 }",
       "3 3\n4 777 5\n1 3\n2 2 3 888\n1 1\n", "777 888", "1 1\n777\n2 1 1 888\n"},
      {R"(h w: 1..9; h times { row: [.#SG]{w} } once "SG")", "3 4\nS...\n..#.\n...G\n", "#", "1 3\n#SG\n"},
      {"n: 1..9; a[n]: 0..999 sum 800", "4\n10 777 6 7\n", "777", "2\n23 777\n"},
      {R"(1..9 times { a[1..9]: 0..999 until eol } until "end")", "1 2\n3 777 4\n5\nend\n", "777",
       "777\nend\n"},
      {"x: 0..9 decimals 0..4", "3.1415\n", ".", "0.0001\n"},
  };
  for (const Example& example : examples) {
    EXPECT_EQ(
        shrink_while(Description::parse(example.description), example.input, holding(example.needed)).input,
        example.smallest)
        << example.description;
  }
}

TEST(Shrink, FindsThresholdsAndResidues) {
  const Description description = Description::parse("n: -1e18..1e18");
  const auto smallest = [&](const std::function<bool(long long)>& fails) {
    return shrink_while(description, "-987654321987654321\n",
                        [&](const std::string& text) { return fails(std::stoll(text)); })
        .input;
  };
  EXPECT_EQ(smallest([](long long n) { return n < -123456789; }), "-123456790\n");
  EXPECT_EQ(smallest([](long long n) { return std::abs(n) > 1000; }), "1001\n");
  EXPECT_EQ(smallest([](long long n) { return n < -1000 && n % 16 == -1; }), "-1009\n");
}

TEST(Shrink, ReachesTheFirstEnumeratedInputWhenEverythingFails) {
  for (const std::string& text : search::varied_descriptions()) {
    const Description description = Description::parse(text);
    const Shrunk result =
        shrink_while(description, description.generate(7, {12}), [](const std::string&) { return true; });
    EXPECT_EQ(result.input, Enumerator(description).next()->text) << text;
    EXPECT_TRUE(result.finished);
  }
}

TEST(Shrink, TriesOnlyValidInputsAndEachOnce) {
  for (const std::string& text : search::varied_descriptions()) {
    const Description description = Description::parse(text);
    for (std::uint64_t seed = 1; seed <= 2; ++seed) {
      std::set<std::string> tried;
      const auto now_and_then = [&](const std::string& input) {
        EXPECT_FALSE(description.validate(input)) << text << "\n" << input;
        EXPECT_TRUE(tried.insert(input).second) << text << "\n" << input;
        return input.size() > 24 && hash_of(input).low % 8 == 0;
      };
      // Few edits of some inputs are worth a run, so the edits are bounded too.
      int edits = 0;
      const Shrunk result =
          shrink_while(description, description.generate(seed, {8}), now_and_then,
                       {.max_runs = 150, .keep_going = [&](const Shrunk&) { return ++edits < 5000; }});
      EXPECT_EQ(result.runs, tried.size());
    }
  }
}

TEST(Shrink, GivesTheSameResultForAnyBatchSize) {
  const Description description = Description::parse("n m: 1..50; m times { u v: 1..n, w: 1..1e9 } simple");
  const auto rarely = [](const std::string& input) {
    return input.size() > 30 && hash_of(input).low % 16 == 0;
  };
  const std::string input = description.narrowed("m=20").generate(3, {20});
  const Shrunk one_by_one = shrink_while(description, input, rarely, {.max_runs = 300});
  const Shrunk batched = shrink_while(description, input, rarely, {.batch = 7, .max_runs = 300});
  EXPECT_GT(one_by_one.steps, 2U);
  EXPECT_EQ(batched.input, one_by_one.input);
  EXPECT_EQ(batched.runs, one_by_one.runs);
}

TEST(Shrink, NeedsFewRunsOnALargeInput) {
  std::string input = "50000\n";
  for (int i = 0; i < 50'000; ++i) input += i == 12'345 ? "777 " : i == 43'210 ? "888 " : "5 ";
  const Shrunk result = shrink_while(Description::parse("n: 1..1e6; a[n]: 0..999"), input, holding("777 888"),
                                     {.max_runs = 300});
  EXPECT_EQ(result.input, "2\n777 888\n");
}

TEST(Shrink, RunsLittleMoreThanALargeInputItselfIfSmallOnesFailToo) {
  const Description description =
      Description::parse("n q: 1..3000; a[n]: 0..999; q times { l: 1..n, r: l..n }");
  const std::string large = description.generate(1, Size::max(), Style::uniform());
  // The first fails at random, as a fresh search would find. The second needs the start of the array.
  const std::string_view start = std::string_view(large).substr(large.find('\n'), 30);
  const Fails has_three_queries = [](const std::string& text) { return split_lines(text).size() >= 5; };
  const Fails has_the_start = [&](const std::string& text) { return text.find(start) != std::string::npos; };
  for (const Fails& fails : {has_three_queries, has_the_start}) {
    std::size_t bytes_run = 0;
    const auto counting = [&](const std::string& text) { return bytes_run += text.size(), fails(text); };
    EXPECT_LT(shrink_while(description, large, counting, {.max_runs = 300}).input.size(), 60U);
    EXPECT_LT(bytes_run, large.size());
  }
}

TEST(Shrink, StopsWhenAskedAndKeepsTheBestSoFar) {
  const auto until_a_step = [](const Shrunk& so_far) { return so_far.steps == 0; };
  const Shrunk result = shrink_while(Description::parse("n: 1..9; a[n]: 0..999"), "4\n777 1 2 888\n",
                                     holding("777 888"), {.keep_going = until_a_step});
  EXPECT_FALSE(result.finished);
  EXPECT_EQ(result.input, "3\n777 1 888\n");
}

TEST(Shrink, KeepsToOverridesButLetsCountsFall) {
  const Description description = Description::parse("n: 1..9; a[n]: 0..999").narrowed("n=3 a=10..20");
  EXPECT_EQ(shrink_while(description, "3\n15 16 17\n", [](const std::string&) { return true; }).input,
            "1\n10\n");
}

TEST(ShrinkText, KeepsCountsTrueWithoutADescription) {
  struct Example {
    std::string description;  ///< Only to check the candidates by.
    std::string input;
    std::string needed;
    std::string smallest;
  };
  const std::vector<Example> examples = {
      {"n: 1..9; a[n]: 1..999; b[n]: 1..999", "4\n5 6 777 8\n1 2 888 4\n", "777 888", "1\n777\n888\n"},
      {"q: 1..9; q times { 1 x: 1..999 | 2 }", "5\n1 40\n2\n1 777\n1 31\n2\n", "777 2", "2\n2\n1 777\n"},
      {"h w: 1..9; h times { row: [.#]{w} }", "3 4\n....\n..#.\n....\n", "#", "1 1\n#\n"},
      {"t: 1..9; t times { n: 1..9; a[n]: 1..999 }", "3\n1\n4\n3\n5 777 6\n2\n8 9\n", "777", "1\n1\n777\n"},
      {"n q: 1..9; a[n]: 1..999; q times { l: 1..n, r: l..n }", "5 3\n7 8 777 9 10\n2 5\n4 4\n1 3\n", "777",
       "1 1\n777\n1 1\n"},
      {"n m: 1..99; m times { u v: 1..n, w: 1..999 }", "50 4\n7 41 5\n50 6 777\n3 2 900\n9 30 1\n", "777",
       "1 1\n1 1 777\n"},
      {"n: 1..9; s: [01]{n}", "6\n100110\n", "0", "1\n0\n"},
      {"s: [a-z]{1..9}", "abxcd\n", "x", "x\n"},
      {"1..9 times { x y: -999..999 } until eof", "-80 500\n-70 777\n-4 60\n", "777", "-1 777\n"},
  };
  for (const Example& example : examples) {
    const Fails fails = [&](const std::string& text) {
      EXPECT_FALSE(Description::parse(example.description).validate(text)) << example.description << "\n"
                                                                           << text;
      return holding(example.needed)(text);
    };
    for (const std::size_t batch : {1, 5})
      EXPECT_EQ(shrink_text(example.input, first_where(fails), {.batch = batch}).input, example.smallest);
  }
}

TEST(Shrink, RefusesAnInvalidInput) {
  const Error error =
      test::error_of([] { shrink_while(Description::parse("n: 1..9"), "12\n", holding("1")); });
  EXPECT_EQ(error.where.line, 1);
}

}  // namespace
}  // namespace judge::input
