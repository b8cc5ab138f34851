#include <gmock/gmock.h>

#include "tests/workspace.hpp"

namespace judge::test {
namespace {

using testing::HasSubstr;

std::string verdicts_of_source(const Workspace& workspace, const std::string& source) {
  const nlohmann::json report = workspace.report("submit " + source);
  return report["error"].is_null() ? case_verdicts(report["results"][0]) : report.dump();
}

TEST(LeetCode, APastedPageNeedsNoOption) {
  const Workspace workspace;
  workspace.write("a.py", "");
  const Finished added =
      workspace.judge("add a.py",
                      "Return both numbers, in any order.\n\nExample 1:\nInput: a = 1, b = 2\n"
                      "Output: [1,2]\nExample 2:\nInput: a = 3, b = 4\nOutput: [3,5]\n"
                      "Constraints:\n1 <= a, b <= 9\n");
  EXPECT_TRUE(added.says("Added 2 examples to tests/a/examples.yaml")) << added;
  EXPECT_THAT(workspace.read("tests/a/statement.md"), HasSubstr("1 <= a, b <= 9"));
  workspace.write("a.py",
                  "class Solution:\n  def both(self, a: int, b: int) -> List[int]:\n    return [b, a]\n");
  EXPECT_EQ(verdicts_of_source(workspace, "a.py"), "AC WA");
}

TEST(LeetCode, StateThatOutlivesACaseIsCaught) {
  const Workspace workspace;
  workspace.write("a.py",
                  "class Solution:\n  seen = []\n  def total(self, nums: List[int]) -> int:\n"
                  "    self.seen += nums\n    return sum(self.seen)\n");
  workspace.write("c.yaml", "cases: [{args: [[1, 2]], returns: 3}, {args: [[5]], returns: 5}]");
  const Finished inferred = workspace.judge("submit a.py");
  EXPECT_EQ(inferred.status, 1);
  EXPECT_TRUE(inferred.says("passes alone, but not after c/1")) << inferred;
  const Finished declared = workspace.judge("submit a.py --function 'int total(int[] nums)'");
  EXPECT_EQ(declared.status, 0);
  EXPECT_TRUE(declared.says("passes alone")) << declared;
}

TEST(LeetCode, AFolderOfLeetgoIsJudgedAsItIs) {
  const Workspace workspace;
  workspace.write("solution.py",
                  "from leetgo_py import *\n# @lc code=begin\nclass Solution:\n"
                  "  def below(self, root: TreeNode, p: TreeNode) -> TreeNode:\n    return p.right\n"
                  "# @lc code=end\nprint(Solution().below(input()))\n");
  workspace.write("testcases.txt",
                  "input:\n[1,2,3,null,4]\n2\noutput:\n4\n\ninput:\n[1,2,3]\n1\noutput:\n2\n");
  EXPECT_EQ(verdicts_of_source(workspace, ""), "AC WA");
}

std::string solution_with(const std::string& parameters, const std::string& body) {
  return "class Solution:\n  def f(self, " + parameters + "):\n    " + body + "\n";
}

TEST(LeetCode, ASearchGivesTreesEveryShape) {
  const Workspace workspace;
  workspace.write("a.py", solution_with("root: TreeNode", "return 1 + self.f(root.left) if root else 0"));
  workspace.write("brute.py",
                  solution_with("root: TreeNode",
                                "return 1 + max(self.f(root.left), self.f(root.right)) if root else 0"));
  EXPECT_TRUE(workspace
                  .judge("stress a.py brute.py --function 'int f(TreeNode root)' --budget 60 "
                         "--input-format 'n: 1..50; root[n]: 0..9'")
                  .says("root = [0,null,0]"));

  workspace.judge("add a.py",
                  "Input: root = [1,2,3,4]\nOutput: 3\nConstraints:\n"
                  "The number of nodes in the tree is in the range [0, 50].\n0 <= Node.val <= 9\n");
  EXPECT_TRUE(workspace.judge("stress a.py brute.py --budget 60 --save").says("root = [0,null,0]"));
  EXPECT_EQ(workspace.judge("run a.py --last").out, "1\n");
  EXPECT_EQ(verdicts_of_source(workspace, "a.py"), "AC WA");
}

TEST(LeetCode, ASearchMakesEdgeArraysFromThePage) {
  const Workspace workspace;
  workspace.write("a.py", solution_with("n: int, edges: List[List[int]]", "return min(len(edges), 2)"));
  workspace.write("brute.py", solution_with("n: int, edges: List[List[int]]",
                                            "return len({x for edge in edges for x in edge}) - 1"));
  workspace.judge(
      "add a.py",
      "Input: n = 3, edges = [[0,1],[1,2]]\nOutput: 2\nConstraints:\n2 <= n <= 50\n"
      "edges.length == n - 1\nedges[i] = [ai, bi]\n0 <= ai, bi < n\nThe edges form a valid tree.\n");
  const Finished found = workspace.judge("stress a.py brute.py --budget 60");
  EXPECT_TRUE(found.says("n = 4") && found.says("edges = [[") && found.says("expected \"3\", got \"2\""))
      << found;
}

TEST(LeetCode, ACheckFunctionTakesTheArgumentsByName) {
  const Workspace workspace;
  workspace.write("a.py", solution_with("nums: List[int], k: int", "return nums[-k:]"));
  workspace.judge("add a.py",
                  "Return any k even ones.\nInput: nums = [2,4,6], k = 2\nOutput: [2,4]\n"
                  "Input: nums = [2,3], k = 1\nOutput: [2]\nConstraints:\n");
  EXPECT_TRUE(workspace.judge("submit a.py").says("--checker"));
  workspace.write("check.py",
                  "def check(k, nums, out):\n  assert all(x in nums and x % 2 == 0 for x in out.ints(k))\n");
  EXPECT_EQ(verdicts_of_source(workspace, "a.py --checker check.py"), "AC WA");
}

struct ClassSource {
  std::string file;
  std::string text;
};

const ClassSource class_in_each_language[] = {
    {"a.cpp",
     "class Bag { vector<int>& v; public: Bag(vector<int>& first) : v(first) {}\n"
     "void putIn(int x) { v.push_back(x); } vector<int> all() { return v; }\n"
     "double mean() { return accumulate(v.begin(), v.end(), 0.0) / v.size(); } };"},
    {"a.java",
     "class Bag { List<Integer> v; public Bag(List<Integer> first) { v = first; }\n"
     "public void putIn(int x) { v.add(x); } public List<Integer> all() { return v; }\n"
     "public double mean() { return v.stream().mapToInt(x -> x).average().getAsDouble(); } }"},
    {"a.py",
     "class Bag:\n  def __init__(self, first): self.v = first\n  def putIn(self, x): self.v.append(x)\n"
     "  def all(self): return self.v\n  def mean(self): return sum(self.v) / len(self.v)\n"},
    {"a.rs",
     "struct Bag { v: Vec<i32> }\nimpl Bag { fn new(first: Vec<i32>) -> Self { Bag { v: first } }\n"
     "fn put_in(&mut self, x: i32) { self.v.push(x) } fn all(&self) -> Vec<i32> { self.v.clone() }\n"
     "fn mean(&self) -> f64 { self.v.iter().sum::<i32>() as f64 / self.v.len() as f64 } }"},
    {"a.js",
     "var Bag = function(first) { this.v = first; };\nBag.prototype.putIn = function(x) { return "
     "this.v.push(x); };\n"
     "Bag.prototype.all = function() { return this.v; };\n"
     "Bag.prototype.mean = function() { return this.v.reduce((a, b) => a + b) / this.v.length; };"},
    {"a.pl",
     "package Bag;\nsub new { my ($class, $first) = @_; bless {v => $first}, $class }\n"
     "sub put_in { my ($self, $x) = @_; push @{$self->{v}}, $x }\nsub all { my ($self) = @_; $self->{v} }\n"
     "sub mean { my ($self) = @_; my $s; $s += $_ for @{$self->{v}}; $s / @{$self->{v}} }"},
};

class LeetCodeClass : public testing::TestWithParam<ClassSource> {};

TEST_P(LeetCodeClass, TakesAListOfCalls) {
  const Workspace workspace;
  workspace.write(GetParam().file, GetParam().text);
  workspace.judge("add " + GetParam().file,
                  "Input\n[\"Bag\", \"all\", \"putIn\", \"mean\"]\n[[[1, 1]], [], [2], []]\n"
                  "Output\n[null, [1, 1], null, 1.33333]\n"
                  "Input\n[\"Bag\", \"mean\"]\n[[[4]], []]\nOutput\n[null, 4.0]\n"
                  "Input\n[\"Bag\", \"all\"]\n[[[4]], []]\nOutput\n[null, [5]]\n");
  const std::string verdicts = verdicts_of_source(workspace, GetParam().file);
  if (verdicts.find("is not installed") != std::string::npos) GTEST_SKIP() << verdicts;
  EXPECT_EQ(verdicts, "AC AC WA");
}

INSTANTIATE_TEST_SUITE_P(In, LeetCodeClass, testing::ValuesIn(class_in_each_language),
                         [](const auto& each) { return each.param.file.substr(2); });

}  // namespace
}  // namespace judge::test
