#include "functions/signature.hpp"

#include <gtest/gtest.h>

#include "tests/support/scratch.hpp"

namespace judge::functions {
namespace {

TEST(Signature, IsReadInItsOwnNotationOrAsPastedFromCppOrJava) {
  const std::pair<std::string, std::string> spellings[] = {
      {"string[] bomberMan(int n, string[] row)", "string[] bomberMan(int n, string[] row)"},
      {"bool f()", "bool f()"},
      {"vector<int> both(int a, int b) {", "int[] both(int a, int b)"},
      {"def f(self, a: List[List[str]], b, c: 'TreeNode | None') -> float:",
       "double f(string[][] a, any b, TreeNode c)"},
      {"class Stack(int size) { void push(int x); int pop() }",
       "class Stack(int size) { void push(int x); int pop(); }"},
      {"long long f(vector<vector<int>>& a, ListNode* b);", "long f(int[][] a, ListNode b)"},
      {"List<List<Integer>> f(String s, boolean b, float x)", "int[][] f(string s, bool b, double x)"},
      {"long longest(long longer)", "long longest(long longer)"},
      {"void f(int k, char[] s, int[] t)", "void f(int k, char[]& s, int[] t)"},
      {"void f(int[] from, int[]& to)", "void f(int[] from, int[]& to)"},
  };
  for (const auto& [written, meant] : spellings) EXPECT_EQ(to_string(parse_signature(written)), meant);
}

TEST(Signature, OfAVoidFunctionHasTheChangedParameterAsItsResult) {
  const Signature signature = parse_signature("void rotate(int k, int[][] grid)");

  EXPECT_EQ(signature.changed, 1U);
  EXPECT_EQ(to_string(signature.result), "int[][]");
}

TEST(Signature, ErrorsPointAtTheMistake) {
  struct Mistake {
    std::string text;
    int column;
    std::string message;
  };
  const Mistake mistakes[] = {
      {"int f(itn a)", 17, "unknown type 'itn'"},
      {"int f(int)", 20, "expected the parameter's name"},
      {"int f(int a int b)", 23, "expected ','"},
      {"int f(int a, int a)", 28, "two parameters are named 'a'"},
      {"int f(int a) x", 24, "expected the end of the signature"},
      {"int[][][][][] f()", 11, "arrays are nested too deeply"},
      {"void f(int a)", 11, "a void function needs an array, list or tree to change in place"},
      {"", 11, "expected a type"},
  };
  for (const Mistake& mistake : mistakes) {
    const Error error = test::error_of([&] { parse_signature(mistake.text, {"problem.yaml", 3, 11}); });
    EXPECT_EQ(error.what(), mistake.message);
    EXPECT_EQ(error.where.column, mistake.column) << mistake.text;
  }
}

TEST(Signature, NamesMatchWhateverTheirCaseAndUnderscores) {
  EXPECT_TRUE(same_name("findMinStep", "find_min_step"));
  EXPECT_FALSE(same_name("findMinStep", "findMinSteps"));
}

}  // namespace
}  // namespace judge::functions
