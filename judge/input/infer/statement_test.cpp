#include <gmock/gmock.h>

#include "input/description.hpp"
#include "input/infer/drafts_test.hpp"

namespace judge::input::infer {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* baskets = "t: 1..1e4; t times { n: 1..2e5 total 2e5, k: 1..n; a[n]: 1..1e9 }";

TEST(Statement, IsReadAsMarkdown) {
  const Draft draft = draft_from(R"(# Baskets
## Input
The first line contains one integer $t$ ($1 \le t \le 10^4$) --- the number of test cases.

The first line of each test case contains two integers $n$ and $k$ ($1 \leq k \leq n \leq 2 \cdot 10^5$), the numbers
of baskets and of hands. The second line contains $n$ integers $a_1, a_2, \ldots, a_n$ ($1 \le a_i \le 10^{9}$).

It is **guaranteed** that the sum of $n$ over all test cases does not exceed $200\,000$.
## Output
Print YES or NO in any case, then the weight, with an absolute error of at most $10^{-6}$.
## Example
Input:
```
1
2 1
5 7
```
Output:
```
YES 7
```
)");
  EXPECT_EQ(short_form_of(draft), baskets);
  EXPECT_TRUE(draft.is_exact()) << draft.description;
  EXPECT_EQ(draft.samples, 1);
  EXPECT_EQ(draft.tolerance, "1e-6");
  EXPECT_TRUE(draft.ignore_case);
}

TEST(Statement, IsReadFromACopyThatLostItsPowers) {
  const Draft draft = draft_from(
      "B. Baskets\r\ntime limit per test1 second\r\ninput\r\nstandard input\r\noutput\r\nstandard "
      "output\r\nAnn has baskets.\r\n\r\n"
      "Input\r\nThe first line contains one integer 𝑡\r\n (1≤𝑡≤104\r\n) — the number of test cases.\r\n\r\n"
      "The first line of each test case contains two integers n\r\n and k\r\n (1≤k≤n≤2⋅105\r\n).\r\n\r\n"
      "The second line contains n\r\n integers a1,a2,…,an\r\n (1≤ai≤109\r\n).\r\n\r\n"
      "The sum of n\r\n over all test cases does not exceed 2⋅105\r\n.\r\n\r\n"
      "Output\r\nPrint it.\r\n\r\nExample\r\nInputCopy\r\n1\r\n2 1\r\n5 7\r\nOutputCopy\r\n7\r\n");
  EXPECT_EQ(short_form_of(draft), baskets);
  EXPECT_TRUE(draft.is_exact()) << draft.description;
  EXPECT_EQ(draft.samples, 1);
  EXPECT_THAT(draft.description, HasSubstr("# 105 was read as 10^5."));
}

TEST(Statement, IsReadFromACopyOfRenderedFormulas) {
  EXPECT_EQ(exactly("Constraints\n1≤N≤2×10 \n5\n \n0≤A \ni\n\u200b\n ≤10 \n9\n \nS is a string of length \nN "
                    "consisting of o and x.\n"
                    "Input\nThe input is given in the following format:\n\nN\nA \n1\n\u200b\n  \n… \nA "
                    "\nN\n\u200b\n \nS\n"
                    "Output\nPrint it.\n\nSample Input 1\nCopy\n2\n0 4\nox\nSample Output 1\nCopy\n4\n"),
            "N: 1..2e5; A[N]: 0..1e9; S: [ox]{N}");
}

TEST(Statement, IsReadAsASavedPage) {
  EXPECT_EQ(
      exactly(
          R"(<!DOCTYPE html><html><head><title>Input</title><script>if (a<b) x = "<p>";</script></head><body>
<div class="input-specification"><div class="section-title">Input</div><p>The first line contains an integer
<span class="MathJax"><span>n</span></span><script type="math/tex">n</script>
(<span class="tex-span">2&thinsp;&le;&thinsp;<i>n</i> &lt; 10<sup class="upper-index">5</sup></span>).</p>
<p>Each of the next $$$n-1$$$ lines contains two integers $$$u$$$ and $$$v$$$ ($$$1 \le u, v \le n$$$). These edges form a tree.</p></div>
<div class="output-specification"><div class="section-title">Output</div><p>A number.</p></div>
<div class="section-title">Example</div><div class="input"><div class="title">Input<div class="input-output-copier">Copy</div></div>
<pre><div class="test-example-line">3</div><div class="test-example-line">1 2</div>1 3<br /></pre></div>
<div class="output"><div class="title">Output</div><pre>2</pre></div></body></html>)"),
      "n: 2..99999; n-1 times { u v: 1..n } tree");
}

TEST(Statement, IsReadAsLatex) {
  EXPECT_EQ(exactly(R"(\problemname{Fences}
% \section*{Output}
\section*{Input}
The input consists of:
\begin{itemize}
  \item One line with two integers $h$ and $w$ ($1 \leq h, w \leq 1\,000$), the size of
    the garden.
  \item $h$ lines with $w$ characters, each character being either ``\texttt{.}'' or ``\texttt{\#}''.
\end{itemize}
\section*{Output}
Output the length.)",
                    {"2 3\n..#\n#..\n"}),
            "h w: 1..1000; h times { s: [#.]{w} }");
}

TEST(Statement, GivesTheFormsOfQueries) {
  EXPECT_EQ(exactly(R"(## Constraints
- $1 \le N, Q \le 100$
- For a query of type 1, $1 \le x \le N$.
- For a query of type 2, $0 \le x \le y \le 9$.
## Input
> $N$ $Q$
> $\mathrm{query}_1$
> $\vdots$
> $\mathrm{query}_Q$

Each query is in one of these formats:

> $1$ $x$

> $2$ $x$ $y$
)",
                    {"3 2\n1 3\n2 0 7\n"}),
            "N Q: 1..100; Q times { 1 x: 1..N | 2 x: 0..9, y: x..9 }");
}

TEST(Statement, MakesFormsOfALineWhoseTypeDecidesTheRest) {
  const std::string head =
      "Input\nThe first line contains an integer q (1 <= q <= 9). Each of the next q lines contains ";
  EXPECT_EQ(exactly(head + "an integer t_i (1 <= t_i <= 3). If t_i = 1, it is followed by two integers x_i "
                           "and y_i (0 <= x_i, y_i <= 5). "
                           "If t_i = 2, it is followed by an integer k_i (1 <= k_i <= q).\n",
                    {"2\n1 0 4\n2 2\n"}),
            "q: 1..9; q times { 1 x y: 0..5 | 2 k: 1..q | 3 }");
  EXPECT_EQ(exactly(head + "two integers t_i and x_i.\nConstraints\nIf t_i = 1, 1 <= x_i <= 3.\nIf t_i = 2, "
                           "4 <= x_i <= 7.\n",
                    {"2\n1 2\n2 5\n"}),
            "q: 1..9; q times { 1 x: 1..3 | 2 x: 4..7 }");
}

TEST(Statement, GivesARowTheCharactersThatItExplainsAndTheLengthThatItNames) {
  EXPECT_EQ(exactly("Input\nThe first line contains n (1 <= n <= 9), the length of the path. The second line "
                    "contains a string s. "
                    "Here `#` stands for a rock, and `.` for sand.\n",
                    {"3\n#..\n"}),
            "n: 1..9; s: [#.]{n}");
}

TEST(Statement, UsesBoundsOfAnUnknownSubjectWithoutCallingThemExact) {
  const Draft draft = draft_from(
      "Input\nThe first line contains n (1 <= n <= 9). The second line contains n integers. "
      "All heights do not exceed 1000 by absolute value.\n",
      {"2\n5 7\n"});
  EXPECT_EQ(short_form_of(draft), "n: 1..9; a[n]: -1000..1000");
  EXPECT_THAT(draft.unread, ElementsAre("All heights do not exceed 1000 by absolute value."));
}

TEST(Statement, GetsBackThePowersAndSubscriptsThatACopyLost) {
  EXPECT_EQ(
      exactly(
          "Input\nThe first line contains n and k (2≤n≤104, 1≤k≤n2). The second line contains n−1 integers "
          "a1,a2,…,an−1 (0≤ai≤231−1, ai<ai+1).\n",
          {"3 4\n5 7\n"}),
      "n: 2..1e4, k: 1..n^2; a[n-1]: 0..2^31-1 strictly sorted");
  EXPECT_EQ(exactly("Constraints\n1≤N≤9\n0≤M≤ \n2\nN(N−1)\n\u200b\n \n\n1≤pos≤N \n2\n \nInput\nIn this "
                    "format:\n\nN M pos\n",
                    {"3 2 9\n"}),
            "N: 1..9, M: 0..N*(N-1)/2, pos: 1..N^2");
}

TEST(Statement, NamesTheColumnsOfRowsAndTreesAfterTheirParameter) {
  EXPECT_EQ(exactly("Input: all_spans = [[1,2],[0,5]]\nOutput: 1\nConstraints:\n1 <= all_spans.length <= "
                    "9\nall_spans[i] = [l_{i}, r_{i}]\n0 <= l_{i} < r_{i} <= 8\n"),
            "n: 1..9; n times { allspans_l: 0..7, allspans_r: allspans_l+1..8 }");
  EXPECT_EQ(exactly("You are given the root of a binary search tree.\nInput: root = [4,2,null,1]\nOutput: "
                    "1\nConstraints:\n"
                    "The number of nodes in the tree is in the range [0, 50].\n0 <= Node.val <= 99\n"),
            "n: 0..50; n times { root_value: 0..99 strictly sorted, root_depth: 1..n }");
  EXPECT_EQ(exactly("You are given a 1-indexed array tolls.\nInput: tolls = [1,0]\nOutput: "
                    "1\nConstraints:\n1 <= tolls.length <= 9\n0 <= tolls[i] <= 5\ntolls[1] != 0\n"),
            "n: 1..9; tolls[n]: 0..5; require tolls[1] != 0");
  EXPECT_EQ(exactly("Input: socks = [1,2]\nOutput: 1\nConstraints:\n1 <= n <= 9\nsocks.length == 2 * n\n1 <= "
                    "socks[i] <= 5\n"),
            "n: 1..9; socks[2*n]: 1..5");
}

TEST(Statement, LeavesItToTheSamplesWhetherCharactersAreOneWord) {
  const std::string page =
      "Constraints\n1 <= N <= 9\nc_i is `a` or `b`.\nInput\nIn this format:\nN\nc_1 c_2 ... c_N\n";
  EXPECT_EQ(exactly(page, {"2\nab\n"}), "N: 1..9; c: [ab]{N}");
  EXPECT_EQ(exactly(page, {"2\na b\n"}), "N: 1..9; c[N]: [ab]{1}");
}

TEST(Statement, NamesAFunctionsParameters) {
  EXPECT_EQ(exactly("Given an array `weights`, return a number.\n\nExample 1:\n\nInput: weights = [3,9], "
                    "label = \"\", k = 2\nOutput: 1\n"
                    "Constraints:\n\n1 <= k <= weights.length <= 105\n-104 <= weights[i] <= 104\nAll the "
                    "values of weights are unique.\n"
                    "0 <= label.length <= 20\nlabel consists of only lowercase English letters.\n"),
            "n: 1..1e5; label: [a-z]{0..20}; k: 1..n; weights[n]: -1e4..1e4 distinct");
  EXPECT_EQ(
      exactly(
          "Input: board = [[\"x\",\"o\"]]\nOutput: 1\nConstraints:\nm == board.length\nn == board[i].length\n"
          "1 <= m, n <= 30\nboard[i][j] is 'x' or 'o'.\n"),
      "m: 1..30; n: 1..30; m times { board: [ox]{n} }");
}

TEST(Statement, HasItsPromisesQuotedWhereverTheyStand) {
  const Draft draft = draft_from(
      "It is guaranteed that Ann can get home.\nInput\nThe only line contains two integers a and b (1 <= a "
      "<= 9).\n"
      "Output\nPrint the time. You may assume that it is below 100.\n",
      {"1 40\n"});
  EXPECT_THAT(draft.unread,
              ElementsAre("It is guaranteed that Ann can get home.", "You may assume that it is below 100."));
  EXPECT_THAT(draft.guessed, ElementsAre("b"));
  EXPECT_THAT(draft.description, HasSubstr("a: 1..9, b: 1..50  # guessed: b\n"));
}

TEST(Statement, HasPromisesInItsStory) {
  const std::string input =
      "\nInput\nThe first line has n and m (2 <= n, m <= 9). The next m lines have u and v (1 <= u, v <= "
      "n).\n";
  EXPECT_EQ(exactly("Any port can reach every other by sea." + input, {"3 2\n1 2\n2 3\n"}),
            "n m: 2..9; m times { u v: 1..n } connected");
  for (const std::string story :
       {"There is at least one loop in the given map.", "You are given a bipartite graph."})
    EXPECT_THAT(draft_from(story + input, {"3 2\n1 1\n2 3\n"}).unread, ElementsAre(story));
}

TEST(Statement, GivesWayToASampleOfAnotherLayout) {
  const Draft draft = draft_from("Input\nThe only line contains an integer n (1 <= n <= 9).\n",
                                 {"2\n5 6\n7 8\n", "1\n3 4\n"});
  EXPECT_FALSE(draft.is_exact());
  EXPECT_FALSE(Description::parse(draft.description).validate("2\n5 6\n7 8\n"));
}

TEST(Statement, OfAMegabyteIsReadOrRefused) {
  const std::string page = "<h2>Input</h2><p>The only line contains an integer n (1 <= n <= 9).</p>";
  EXPECT_EQ(exactly("<script>" + std::string(1 << 20, '<') + "</script>" + page), "n: 1..9");
  EXPECT_THAT([&] { draft_from(page + std::string(1 << 20, '(')); },
              testing::ThrowsMessage<Error>(HasSubstr("too much to read")));
}

}  // namespace
}  // namespace judge::input::infer
