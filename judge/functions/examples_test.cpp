#include "functions/examples.hpp"

#include <gtest/gtest.h>

#include "functions/infer.hpp"
#include "tests/support/scratch.hpp"

namespace judge::functions {
namespace {

std::string examples_as_text(std::string_view page) {
  std::string text;
  for (const Example& example : read_examples(page)) {
    text += to_json(Value::of_array(example.arguments));
    text += example.result ? ">" + to_json(*example.result) : "";
    text += example.unread.empty() ? " " : "? ";
  }
  return text;
}

Problem inferred(const std::string& file, const std::string& source, const std::string& arguments = "",
                 const std::string& result = "") {
  const test::Scratch folder;
  Problem problem;
  if (!arguments.empty()) problem.cases = {{.input = FunctionArguments{arguments}, .answer = Blob(result)}};
  infer_function(problem, folder.write(file, source), "");
  return problem;
}

TEST(Examples, AreReadAsPagesAndFilesHaveThem) {
  const std::pair<const char*, const char*> pages[] = {
      {"Input is sorted.\nExample 1:\n\nInput: a = [1, 2], s = \"x, y = z\"\nOutput: 3\nExplanation: k = 4\n"
       "Example 2:\r\nInput:\u00a0a = [], s = \"\"\r\n\r\nOutput: true\r\n\r\nConstraints:\n1 <= n",
       R"([[1,2],"x, y = z"]>3 [[],""]>true )"},
      {"Input: grid = [\n  [1],\n  [2]\n]\nOutput:\n[[2],\n [1]]\nThe picture shows it.",
       "[[[1],[2]]]>[[2],[1]] "},
      {"Input\n[\"Box\", \"put\"]\n[[], [5]]\nOutput\n[null, null]\n\nExplanation\nBox b = new Box();",
       R"([["Box","put"],[[],[5]]]>[null,null] )"},
      {"**Input:** n = 2 Output: 2, a = [1,_]", "[2]>2 "},
      {"target_case: 0\n\ninput:\n1\n[2]\noutput:\n3\n\ninput:\n4\n[]\noutput:\n", "[1,[2]]>3 [4,[]] "},
      {"Input: a = [1,2,...,9]\nOutput: 1", "[]>1? "},
  };
  for (const auto& each : pages) EXPECT_EQ(examples_as_text(each.first), each.second);
}

TEST(Examples, AreComparedInAnyOrderOnlyAsFarAsThePageAllows) {
  const auto mode = [](const std::string& page) { return order_allowed_by(page, read_examples(page)); };
  const std::string rows = "\nInput: n = 2\nOutput: [[1,2],[3]]";
  EXPECT_EQ(mode("Do the steps in any order. Return the rows." + rows), std::nullopt);
  EXPECT_EQ(mode("Return the paths in any order." + rows), compare::Mode::unordered_lines);
  EXPECT_EQ(mode("Return the subsets in any order." + rows), compare::Mode::unordered_tokens);
  EXPECT_EQ(mode("Return the combinations in any order.\nInput: n = 2\nOutput: [[1,2],[2,1]]"),
            compare::Mode::unordered_lines);
  EXPECT_EQ(words_for_several_answers("Find a peak. Return any of them."), "return any of them.");
  EXPECT_EQ(words_for_several_answers("A side is picked at random." + rows), "");
  EXPECT_EQ(words_for_several_answers("Pick at random.\nInput\n[\"Die\"]\n[[]]\nOutput\n[null]"),
            "pick at random.");
  EXPECT_EQ(words_for_several_answers("Answers within 10^-5 will be accepted."), "");
}

TEST(InferredSignature, IsThatOfTheMethodThatNoOtherCalls) {
  const std::pair<const char*, const char*> sources[] = {
      {"a.cpp",
       "class Solution { int go(TreeNode* t, int k) { return go(t, k); }\npublic:\n"
       "vector<long long> walk(TreeNode* root, const vector<vector<char>>& g) { go(root, 1); } };"},
      {"a.java",
       "class Solution { private int go(int k) {} public List<Long> walk(TreeNode root, char[][] g) { go(1); "
       "} }"},
      {"a.rs",
       "impl Solution { fn go(k: i32) {} pub fn walk(root: Option<Rc<RefCell<TreeNode>>>, mut g: "
       "Vec<Vec<char>>)"
       " -> Vec<i64> { Self::go(1) } }"},
      {"a.py",
       "class Solution(object):\n  def walk(self, root, g):\n    \"\"\"\n    :type root: TreeNode\n"
       "    :type g: List[List[char]]\n    :rtype: List[long]\n    \"\"\"\n    return []"},
      {"a.js",
       "/**\n * @param {TreeNode} root\n * @param {character[][]} g\n * @return {long[]}\n */\n"
       "var walk = function(root, g) { go(); };\nfunction go() {}"},
  };
  for (const auto& each : sources) {
    EXPECT_EQ(inferred(each.first, each.second).functions.at(0).text,
              "long[] walk(TreeNode root, char[][] g)")
        << each.first;
  }
}

TEST(InferredSignature, TakesFromTheCasesWhatTheSourceLeavesOpen) {
  EXPECT_EQ(inferred("a.py", "class Solution:\n  def f(self, head, k):\n    return 0", "[[1],[\"a\"]]", "0.5")
                .functions.at(0)
                .text,
            "double f(ListNode head, string[] k)");
  EXPECT_EQ(inferred("a.pl", "package Solution;\nsub f { my ($self, $a) = @_; }", "[[1,2]]", "true")
                .functions.at(0)
                .text,
            "bool f(long[] a)");
}

TEST(InferredSignature, IsNoneForAWholeProgramOrAnUnknownNode) {
  EXPECT_TRUE(
      inferred("a.py", "class Solution:\n  def f(self, n): pass\nSolution().f(input())").functions.empty());
  EXPECT_TRUE(
      inferred("a.java", "class Solution { static void main(String[] a) { f(System.in); } void f(int x) {} }")
          .functions.empty());
  EXPECT_NE(inferred("a.py", "class Solution:\n  def f(self, root: 'Node') -> int: pass", "[[1]]", "1")
                .unsupported.find("the type Node"),
            std::string::npos);
}

}  // namespace
}  // namespace judge::functions
