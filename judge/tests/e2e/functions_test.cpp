#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/workspace.hpp"

namespace judge::test {
namespace {

using testing::HasSubstr;

/// One file serves three signatures, so that few sources cover every type in both directions.
struct Functions {
  std::string file;
  std::string text;
};

const Functions functions_in_each_language[] = {
    {"a.cpp", R"(#define int long long
class Solution {
 public:
  vector<string> showAll(int big, double x, bool b, char c, string_view s, const vector<array<int, 2>>& pairs,
                         vector<string> grid) {
    cout << "debug" << endl;
    return {to_string(big - 1), to_string(lround(x * 4)), b ? "y" : "n", {c}, string(s), to_string(pairs[1][0]), grid[1]};
  }
  static void graft(ListNode* list, TreeNode* tree) { swap(tree->left, tree->right), tree->val = list->next->val; }
  void graft() {}
};
template <class Node> ListNode* leaves(Node* tree) { return new ListNode(tree->right->left->val, new ListNode()); }
)"},
    {"a.java", R"(package leet.code;
public class Solution {
  public List<String> showAll(long big, double x, boolean b, char c, String s, List<int[]> pairs, char[][] grid) {
    System.out.println("debug");
    return Arrays.asList("" + (big - 1), "" + (int) (x * 4), b ? "y" : "n", "" + c, s, "" + pairs.get(1)[0], new String(grid[1]));
  }
  static void graft(ListNode list, TreeNode tree) { tree.left = tree.right; tree.right = null; tree.val = list.next.val; }
  private ListNode leaves(TreeNode tree) { return new ListNode(new Pair<>(tree.right.left.val, 0).getKey(), new ListNode()); }
}
)"},
    {"bisect.py", R"(class Solution:
    @staticmethod
    def show_all(big: int, x: float, b: bool, c: str, s: str, pairs: List[List[int]], grid):
        print("debug", bisect_left([], 0), heapq, randint(0, 1), pow(2, 2, 3))
        return deque([str(big - 1), str(floor(x * 4)), "y" if b else "n", c, s, str(pairs[1][0]), "".join(grid[1])])
    def graft(self, head: Optional[ListNode], tree: Optional[TreeNode]) -> None:
        tree.left, tree.right, tree.val = tree.right, None, head.next.val
def leaves(tree):
    return ListNode(tree.right.left.val, ListNode())
)"},
    {"a.rs", R"(use std::rc::Rc;
type Tree = Option<Rc<RefCell<TreeNode>>>;
impl Solution {
    pub fn show_all(big: isize, x: f32, b: bool, c: char, s: &str, pairs: &[(u8, i32)], grid: Vec<String>) -> Vec<String> {
        println!("debug");
        let words: [&str; 7] = [&(big - 1).to_string(), &(x * 4.0).to_string(), if b { "y" } else { "n" }, &c.to_string(), s, &pairs[1].0.to_string(), &grid[1]];
        words.map(String::from).to_vec()
    }
    fn graft(&self, list: Option<Box<ListNode>>, tree: &mut Tree) {
        let mut root = tree.as_ref().unwrap().borrow_mut();
        root.left = root.right.take();
        root.val = list.unwrap().next.unwrap().val;
    }
}
fn leaves(tree: Tree) -> Option<Box<ListNode>> {
    let val = tree?.borrow().right.as_ref()?.borrow().left.as_ref()?.borrow().val;
    Some(Box::new(ListNode { val, next: Some(Box::new(ListNode::new(0))) }))
}
fn main() {}
)"},
    {"a.pl", R"(use v5.30;
my $yes = 'y';
sub show_all {
    my ($big, $x, $truth, $c, $s, $pairs, $grid) = @_;
    say 'debug';
    return ($big - 1, $x * 4, $truth ? $yes : 'n', $c, $s, $pairs->[1][0], join '', @{ $grid->[1] });
}
sub leaves { ListNode->new($_[0]{right}{left}{val}, ListNode->new) }
exit 3 unless @ARGV;
package Solution;
sub graft { my ($self, $list, $tree) = @_; @$tree{qw(left right val)} = ($tree->{right}, undef, $list->{next}{val}) }
)"},
    {"a.js", R"(var showAll = function (big, x, b, c, s, pairs, grid) {
  console.log('debug');
  return [big - 1n, x * 4, b ? 'y' : 'n', c, s, pairs[1][0], grid[1].join('')].map(String);
};
class Solution {
  graft(list, tree) { Object.assign(tree, { left: tree.right, right: null, val: list.next.val }); }
}
export const leaves = (tree) => new ListNode(tree.right.left.val, new ListNode());
)"},
};

struct Trial {
  std::string signature;
  std::string test;
};

const Trial trials_of_every_type[] = {
    {"string[] showAll(long big, double x, bool b, char c, string s, int[][] pairs, char[][] grid)",
     R"({args: [9223372036854775807, -1.25, true, "]", "é \"\\\n,", [[1, 2], [3, 4]], [ab, cd]],
         returns: ["9223372036854775806", "-5", "y", "]", "é \"\\\n,", "3", "cd"]})"},
    {"void graft(ListNode list, TreeNode& tree)",
     "{args: [[7, -8], [1, null, 2, 3]], returns: [-8, 2, null, 3]}"},
    {"ListNode leaves(TreeNode tree)", "{args: [[1, null, 2, 3]], returns: [3, 0]}"},
};

nlohmann::json result_of_function(const std::string& file, const std::string& text, const Trial& trial) {
  const Workspace workspace;
  workspace.write(file, text);
  workspace.write("cases.yaml", "cases:\n  - " + trial.test + "\n");
  const nlohmann::json report = workspace.report(
      "submit " + file + " --tests cases.yaml --time-limit 20s --function '" + trial.signature + "'");
  EXPECT_TRUE(report.at("error").is_null()) << report;
  return report.at("results").at(0);
}

class BareFunction : public testing::TestWithParam<std::size_t> {};

TEST_P(BareFunction, TakesAndGivesEveryType) {
  const Functions& functions = functions_in_each_language[GetParam()];
  for (const Trial& trial : trials_of_every_type) {
    const nlohmann::json result = result_of_function(functions.file, functions.text, trial);
    EXPECT_EQ(result.at("verdict"), "AC") << functions.file << ": " << trial.signature << "\n" << result;
  }
}

INSTANTIATE_TEST_SUITE_P(Languages, BareFunction,
                         testing::Range<std::size_t>(0, std::size(functions_in_each_language)));

const Trial trial_of_one_number{"int f(int n)", "{args: [3000000000], returns: 1}"};

TEST(BareFunctions, CompileErrorsPointAtTheUsersLines) {
  const Functions broken[] = {
      {"a.cpp", "int f(int n) {\n  return m;\n}\n"}, {"a.java", "int f(int n) {\n  return m;\n}\n"},
      {"a.rs", "fn f(n: i32) -> i32 {\n  m\n}\n"},   {"a.py", "def f(n):\n  return n +\n"},
      {"a.pl", "sub f {\n  return 1 +* 2 3;\n}\n"},  {"a.js", "function f(n) {\n  return n +* 2;\n}\n"},
  };
  for (const Functions& each : broken) {
    const nlohmann::json result = result_of_function(each.file, each.text, trial_of_one_number);
    EXPECT_EQ(result.at("verdict"), "CE") << result;
    const std::string log = result.at("message");
    EXPECT_THAT(log, testing::ContainsRegex(each.file + "(:|\"?,? line )2"));
    EXPECT_EQ(log.find("/driver/"), std::string::npos) << log;
  }
}

TEST(BareFunctions, ACrashPointsAtTheUsersLine) {
  const Functions crashing[] = {{"a.py", "def f(n):\n  return [][n]\n"},
                                {"a.pl", "sub f {\n  1 / ($_[0] * 0);\n}\n"}};
  for (const Functions& each : crashing) {
    const nlohmann::json result = result_of_function(each.file, each.text, trial_of_one_number);
    EXPECT_EQ(result.at("verdict"), "RE");
    EXPECT_THAT(result.at("cases").at(0).at("message").get<std::string>(), HasSubstr(each.file + ":2: I"));
  }
}

TEST(BareFunctions, AnArgumentIsNeverCutToFitItsDeclaredType) {
  const nlohmann::json result =
      result_of_function("a.rs", "fn f(_: i32) -> i32 { 1 }\n", trial_of_one_number);

  EXPECT_EQ(result.at("verdict"), "RE");
  EXPECT_THAT(result.at("cases").at(0).at("stderr").get<std::string>(), HasSubstr("3000000000 does not fit"));
}

TEST(BareFunctions, InCppMayTakePlainArraysAndUseLambdasThatCallThemselves) {
  const Trial trial{"int f(int[] a, int[][] b, string[] c)",
                    "{args: [[1, 2], [[3], [40]], [x, yyy]], returns: 45}"};
  const std::string text =
      "int f(const int a[], int** b, string c[]) {\n"
      "  auto count = [&](this auto&& self, int i) { if (i == 0) return 0; return 1 + self(i - 1); };\n"
      "  return count(a[1]) + b[1][0] + c[1].size(); }";
  EXPECT_EQ(result_of_function("a.cpp", text, trial).at("verdict"), "AC");
}

TEST(BareFunctions, ThatEndTheProgramAreToldSo) {
  const nlohmann::json result = result_of_function("a.py", "def f(n):\n  exit()\n", trial_of_one_number);
  EXPECT_EQ(result.at("cases").at(0).at("message"), "the program ended before the function returned");
}

TEST(BareFunctions, InALanguageWithNoDriverAreToldSo) {
  const nlohmann::json result = result_of_function("a.c", "int f(int n) { return 1; }", trial_of_one_number);
  EXPECT_THAT(result.at("message").get<std::string>(), HasSubstr("hint: in c, write a whole program"));
}

TEST(BareFunctions, HaveTheirStringsQuotedOnce) {
  const nlohmann::json result =
      result_of_function("a.py", "def f(n):\n  return 'b'\n", {"string f(int n)", "{args: [1], returns: a}"});
  EXPECT_THAT(result.at("cases").at(0).at("message").get<std::string>(),
              HasSubstr(R"(expected '"a"', got '"b"')"));
}

TEST(BareFunctions, InPerlGetAFlatListOnlyIfTheyPlainlyWantOne) {
  const Trial trial{"int f(int k, int[] a)", "{args: [1, [5, 6]], returns: 6}"};
  for (const char* text : {"sub f { my ($k, @a) = @_; $a[$k] }",
                           "use v5.20; use experimental 'signatures'; sub f($k, @a) { $a[$k] }",
                           "sub f { my @args = @_; $args[1][ $args[0] ] }"}) {
    EXPECT_EQ(result_of_function("a.pl", text, trial).at("verdict"), "AC") << text;
  }
}

TEST(BareFunctions, ShareTextAndArgsCasesWithWholePrograms) {
  const Workspace workspace;
  workspace.write("sum/problem.yaml", "input_format: 'n: 1..9; a[n]: 0..9'\nfunction: int addUp(int[] a)\n");
  workspace.write("sum/testcases/all.yaml",
                  "cases:\n  - {args: [[1, 2]], returns: 3}\n  - {input: \"2\\n4 0\", output: 4}\n");
  workspace.write("function.py", "def add_up(a):\n    return sum(a)\n");
  workspace.write("program.py", "input()\nprint(sum(map(int, input().split())))\n");
  workspace.write("wrong.py", "def add_up(a):\n    print(sum(a))\n    return a[0]\n");

  const nlohmann::json results =
      workspace.report("submit ./sum function.py program.py wrong.py").at("results");

  EXPECT_EQ(case_verdicts(results.at(0)), "AC AC");
  EXPECT_EQ(case_verdicts(results.at(1)), "AC AC");
  EXPECT_EQ(case_verdicts(results.at(2)), "WA AC");
}

}  // namespace
}  // namespace judge::test
