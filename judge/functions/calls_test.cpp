#include "functions/calls.hpp"

#include <gtest/gtest.h>

#include "compare/compare.hpp"
#include "input/description.hpp"
#include "tests/support/scratch.hpp"

namespace judge::functions {
namespace {

FunctionCalls calls_of(const std::string& signature, const input::Description* description = nullptr,
                       compare::Mode mode = compare::Mode::tokens) {
  Problem problem;
  problem.functions = {{signature, {}}};
  problem.comparison.mode = mode;
  return {problem, description};
}

bool texts_match(const Comparable& texts) {
  return !compare::compare(texts.answer, texts.output, texts.options);
}

struct Pairing {
  std::string type;
  std::string output;
  std::string answer;
  bool match;
  compare::Mode mode = compare::Mode::tokens;
};

TEST(FunctionCalls, ArgumentsTakeTheFormOfTheirTypes) {
  const FunctionCalls calls = calls_of("int f(string s, long n, bool b, char[][] g, TreeNode t, double x)");
  const FunctionArguments typed{R"([1.50, "-007", "YES", ["ab"], [1, null, 2, null, null], 1e-7])"};

  EXPECT_EQ(calls.call_input({}, typed).text(),
            "\"1.50\"\n-7\ntrue\n[[\"a\",\"b\"]]\n[1,null,2]\n0.0000001\n");
}

TEST(FunctionCalls, ACaseThatDoesNotFitIsAnError) {
  const FunctionCalls calls = calls_of("int f(TreeNode t)");
  const std::pair<std::string, std::string> cases[] = {
      {"[[1], 2]", "the case gives 2 arguments, but f takes 1"},
      {"[[1.5]]", "t is [1.5], which is not of type TreeNode"},
      {"[[1,null,null,2]]", "t is [1,null,null,2], which is not of type TreeNode"},
      {"{}", "'args' is not a list of numbers, texts and lists"},
  };
  for (const auto& each : cases) {
    EXPECT_EQ(test::error_of([&] { calls.call_input({}, FunctionArguments{each.first}); }).what(),
              each.second);
  }
}

TEST(FunctionCalls, WithoutADescriptionATextHoldsTheArgumentsInOrder) {
  const FunctionCalls calls = calls_of("int f(int[] a, string s)");
  for (const char* text : {"[2,7]\n\"x, y=]\"\n", "Input: nums = [2, 7], word = \"x, y=]\"\n"}) {
    EXPECT_EQ(calls.call_input({}, Blob(text)).text(), "[2,7]\n\"x, y=]\"\n");
  }
}

TEST(FunctionCalls, ADescriptionBindsParametersByNameInBothDirections) {
  const auto description = input::Description::parse("r c: 1..9, n: 1..9; r times { row: [.O]{c} }");
  const FunctionCalls calls = calls_of("int f(char[][] row, int n)", &description);

  EXPECT_EQ(calls.call_input({}, Blob("1 2 5\n.O\n")).text(), "[[\".\",\"O\"]]\n5\n");
  EXPECT_EQ(calls.input_text({R"([[".O"], 5])"}).text(), "1 2 5\n.O\n");
  const Error error = test::error_of(
      [&] { calls_of("int f(string[] grid)", &description).call_input({}, Blob("1 1 1\n.\n")); });
  EXPECT_STREQ(error.what(), "the parameter 'grid' of f is not a name in the input format");
}

TEST(FunctionCalls, ListsNamedAfterAParameterAreItsColumns) {
  const auto description = input::Description::parse(
      "m: 0..9; m times { edges_u edges_v: 1..9, edges_w: 0..99 }; n: 0..9; n times { root_value: 0..9, "
      "root_depth: 1..n }");
  const FunctionCalls calls = calls_of("int f(int[][] edges, TreeNode root)", &description);
  const std::string text = "1\n1 2 50\n4\n1 2\n2 3\n3 1\n4 2\n";

  EXPECT_EQ(calls.call_input({}, Blob(text)).text(), "[[1,2,50]]\n[3,1,4,null,2]\n");
  EXPECT_EQ(calls.input_text({"[[[1,2,50]], [3,1,4,null,2]]"}).text(), text);
  EXPECT_EQ(calls.call_input({}, Blob("0\n2\n7 2\n8 2\n")).text(), "[]\n[7,null,8]\n");
  EXPECT_EQ(calls.input_text({"[[], []]"}).text(), "0\n0\n");
}

TEST(FunctionCalls, AResultIsComparedWithReturnsByValue) {
  using compare::Mode;
  const Pairing pairings[] = {
      {"int[][]", "[[1], [2]]", "[[1],[2]]", true},
      {"int[][]", "[[1,2]]", "[[1],[2]]", false},
      {"string", R"("a  b")", R"("a b")", false},
      {"string", "12", "12", false},
      {"string", R"(["1","2"])", "12", true},
      {"int", "2.0", "2", false},
      {"long", "9223372036854775807", "9223372036854775806", false},
      {"double[]", "[0.333333333,2]", "[0.33333,2.0]", true},
      {"double", "0.3334", "0.33333", false},
      {"TreeNode", "[1,null,2,null,null]", "[1,null,2]", true},
      {"ListNode", "null", "[]", true},
      {"int[]", "null", "[]", false},
      {"int[]", "", "[]", false},
      {"int[]", "[1,0]", "[0,1]", true, Mode::unordered_tokens},
      {"int[][]", "[[3],[1,2]]", "[[1,2],[3]]", true, Mode::unordered_lines},
      {"int[][]", "[[3],[2,1]]", "[[1,2],[3]]", false, Mode::unordered_lines},
      {"int[][]", "[[3],[2,1]]", "[[1,2],[3]]", true, Mode::unordered_tokens},
      {"int[][]", "[[1],[2,3]]", "[[1,2],[3]]", false, Mode::unordered_tokens},
  };
  const Driver driver;
  for (const Pairing& each : pairings) {
    const FunctionCalls calls = calls_of(each.type + " f()", nullptr, each.mode);
    EXPECT_EQ(texts_match(calls.comparable(&driver, Blob(each.output), Blob(each.answer), true)), each.match)
        << each.output << " against " << each.answer;
  }
}

TEST(FunctionCalls, AResultAndAProgramsTextMatchWhicheverIsTheAnswer) {
  using compare::Mode;
  const Pairing pairings[] = {
      {"bool", "true", "YES\n", true},
      {"bool", "false", "Yes\n", false},
      {"bool[]", "[false,true]", "0\n1\n", true, Mode::lines},
      {"int[]", "[0,1]", "0 1\n", true, Mode::exact},
      {"int[]", "[0,1]", "[0, 1]\n", true},
      {"int[][]", "[[1,2],[3]]", "1\n2 3\n", false, Mode::lines},
      {"string[]", R"([".O","O."])", ".O\nO.\n", true, Mode::exact},
      {"char[][]", R"([["a","b"]])", "ab\n", true},
      {"char[][]", R"([["a","b"]])", "a b\n", true},
      {"double", "0.5", "0.500000\n", true},
  };
  const auto description = input::Description::parse("n: 1..9");
  const Driver driver;
  for (const Pairing& each : pairings) {
    const FunctionCalls calls = calls_of(each.type + " f(int n)", &description, each.mode);
    const Blob result(each.output);
    const Blob text(each.answer);
    EXPECT_EQ(texts_match(calls.comparable(&driver, result, text, false)), each.match) << each.output;
    EXPECT_EQ(texts_match(calls.comparable(nullptr, text, result, true)), each.match) << each.output;
  }
}

TEST(FunctionCalls, AReferenceMustReturnTheRightType) {
  const FunctionCalls calls = calls_of("int[] f()");

  EXPECT_EQ(calls.answer_text(Blob("[1, 2]\n")).text(), "[1,2]\n");
  EXPECT_STREQ(test::error_of([&] { calls.answer_text(Blob("null\n")); }).what(),
               "the reference gave null (not of type int[])");
}

}  // namespace
}  // namespace judge::functions
