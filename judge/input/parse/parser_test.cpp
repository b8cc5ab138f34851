#include <gtest/gtest.h>

#include <string>
#include <utility>

#include "input/description.hpp"
#include "tests/support/scratch.hpp"

namespace judge::input {
namespace {

/// "column: message"
std::string refusal_of(const std::string& text) {
  const Error error = test::error_of([&] { Description::parse(text); });
  return std::to_string(error.where.column) + ": " + error.what();
}

std::string repeated(const std::string& text, int count) {
  std::string result;
  for (int done = 0; done < count; ++done) result += text;
  return result;
}

TEST(Parser, SaysWhereAMistakeIsAndWhatWasExpected) {
  const std::pair<const char*, const char*> mistakes[] = {
      {"# nothing", "1: empty description, expected a field such as n: 1..100"},
      {"n: 1..", "7: end of text, expected a number, a name or '('"},
      {"n, m: 1..9", "2: found ',', expected ':'"},
      {"n: 1..2n", "8: 'n' touches the number 2"},
      {"sum: 1..9", "1: found 'sum', expected a name"},
      {"n: 1..9 m: 1..9", "9: found 'm', expected a trait or the end of the item"},
      {"n: 1..9; n: 1..9", "10: 'n' is already declared, expected a new name"},
      {"x x: 1..9", "3: 'x' is already declared, expected a new name"},
      {"n: 1..n", "7: unknown name 'n'"},
      {"1 x: 1..9 | 2 y: 1..x", "21: unknown name 'x'"},
      {"for i in 1..3 { x: 1..i }; y: 1..i", "34: unknown name 'i'"},
      {"n: 1..9; a[1..n]: 1..9",
       "12: length 1..n is a range, expected 'until' (for exactly n values write a[n])"},
      {"3 times { x: 1..9 } until eof", "21: 'until eof' needs a count that is a range, as in 1..100 times"},
      {"1..3 times { x: 1..9 } until eof; y: 1", "24: 'until eof' needs to be the last top-level block"},
      {"a[2]: 1..9; b: 1..a", "19: a is a list, expected a number"},
      {"s: [a]; require s == 1", "22: 1 is an integer, expected text"},
      {"x: 0..1 decimals 2; a[x]: 1", "23: x is a real number, expected an integer"},
      {"x: 0.5..2", "4: 0.5 is a real number, expected an integer"},
      {"n: 1..1/0", "7: division by zero"},
      {"x: 1 or \"a\"", "9: found '\"a\"', expected a range"},
      {"s: [z-a]", "5: the span z-a runs backwards"},
      {"s: [a]{1..2}[b]{1..2}", "17: a second length that is a range, expected at most one in a text"},
      {"s: [a ]{3}, n: 1", "1: text that may be empty or hold a space takes the rest of the line"},
      {"a[2]: 1..9 sorted sorted", "19: 'sorted' is given twice"},
      {"a[i in 1..3]: 1..i sorted", "20: 'sorted' needs bounds that stay the same along the list"},
      {"3 times { x: 1..9 } sorted", "21: 'sorted' needs a field"},
      {"3 times { n: 2..9, u v: 1..n } simple",
       "32: 'simple' needs a range of vertices that is fixed outside the block"},
      {"n: 1..9, a[n][n]: 1", "10: a matrix takes several lines, so it stands alone"},
      {"1 x: 1..9 | 1 y: 1..9", "13: two alternatives start with 1, expected different words"},
  };
  for (const auto& [text, refusal] : mistakes) EXPECT_EQ(refusal_of(text), refusal) << text;
}

TEST(Parser, RefusesWhatPlainlyNoInputMeets) {
  EXPECT_EQ(refusal_of("n: 10..20; a[n]: 1..5 distinct"),
            "23: 'distinct' needs n (10..20) values, 1..5 has 5");
  for (const char* text :
       {"n: 5..1", "n: 1..1e5; n times { u v: 1..n } tree", "n: 1..1e9; require n * n == 2",
        "n: 1..9; a[n]: 1..9 sum 100", "t: 30..40; t times { n: 5..9 total 100 }",
        "n: 1..5, m: 11..20; m times { u v: 1..n } simple", "s: [.AB]{1} once \"AB\"",
        "n: 2..9; a[n]: 1..n+1 permutation", "5 times { x y: 0..1 } distinct"}) {
    EXPECT_EQ(test::error_of([&] { Description::parse(text); }).hint, "no input can meet this description")
        << text;
  }
  EXPECT_EQ(Description::parse("n: 0..3; n times { x: 2..1 }").generate(1, Size::max()), "0\n");
}

TEST(Parser, SaysWhatToWriteForATreeWithMissingChildren) {
  for (const std::string missing : {"\"null\"", "null"}) {
    const std::string hint =
        test::error_of([&] { Description::parse("n: 1..9; root[n]: 0..9 or " + missing); }).hint;
    EXPECT_TRUE(hint.starts_with("for a TreeNode give only the values, as in root[n]: 0..9.")) << hint;
  }
}

TEST(Parser, PointsIntoTheFileThatHoldsTheDescription) {
  const Error error = test::error_of([] {
    Description::parse("n: 1..9\na[m]: 1..9\n", {"problem.yaml", 4, 3});
  });
  EXPECT_EQ(to_string(error.where), "problem.yaml:5:5");
  EXPECT_EQ(error.excerpt, "a[m]: 1..9\n  ^");
}

TEST(Parser, EvaluatesExactlyAndByTheUsualPrecedence) {
  const std::pair<const char*, const char*> expressions[] = {{"2+3*4", "14"},
                                                             {"-2^2", "-4"},
                                                             {"2^3^2", "512"},
                                                             {"-7/2", "-4"},
                                                             {"-7%3", "2"},
                                                             {"2.5e5", "250000"},
                                                             {"(1 < 2 <= 2)", "1"},
                                                             {"(0.1+0.2 == 0.3)", "1"},
                                                             {"(!0 && 3)", "1"},
                                                             {"gcd(12, -18)", "6"},
                                                             {"2^64-1", "18446744073709551615"},
                                                             {"max(1, 0.5*6)", "3"}};
  for (const auto& [expression, value] : expressions) {
    EXPECT_EQ(Description::parse(std::string("x: ") + expression).generate(1, {}), std::string(value) + "\n")
        << expression;
  }
}

TEST(Parser, RefusesWhatIsBeyondItsLimits) {
  const auto refuses = [](const std::string& text, const char* words) {
    return refusal_of(text).find(words) != std::string::npos;
  };
  EXPECT_TRUE(refuses("n: 1" + std::string(70000, ' '), "64 KiB"));
  EXPECT_TRUE(refuses(repeated("1 times {", 9) + "x: 1" + repeated("}", 9), "at most 8"));
  EXPECT_TRUE(refuses("n: " + repeated("(", 20000), "at most 64 levels"));
  EXPECT_TRUE(refuses("n: " + repeated("-", 20000), "at most 64 levels"));
  EXPECT_TRUE(refuses("n: 1; m: n" + repeated("+n", 20000), "at most 256 operators"));
  EXPECT_TRUE(refuses("n: 1e99999999999999999999", "at most 1000 digits"));
  EXPECT_TRUE(refuses("n: 9^9^9", "over 4,000 digits"));
  EXPECT_EQ(Description::parse(repeated("1 times {", 8) + "x: 1" + repeated("}", 8)).generate(1, {}), "1\n");
}

}  // namespace
}  // namespace judge::input
