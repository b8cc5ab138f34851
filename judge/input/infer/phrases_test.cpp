#include <gtest/gtest.h>

#include "input/infer/drafts_test.hpp"

namespace judge::input::infer {
namespace {

struct Example {
  const char* constraints;
  const char* picture;
  const char* sample;
  const char* description;
};

std::string page_of(const Example& example) {
  return std::string("Constraints\n") + example.constraints + "\nInput\nIn this format:\n" + example.picture +
         "\nOutput\n";
}

constexpr const char* array_picture = "N\nA_1 A_2 ... A_N";
constexpr const char* edge_picture = "N M\nu_1 v_1\n...\nu_M v_M";

TEST(Phrases, GiveTheirBoundsAndPromises) {
  const Example examples[] = {
      {"1 <= N, M <= 100", "N M", "1 2", "N M: 1..100"},
      {"1 <= N <= 1000, 0 <= M <= 5", "N M", "1 2", "N: 1..1000, M: 0..5"},
      {"0 <= N < M <= 200 000", "M N", "2 1", "M: 1..2e5, N: 0..M-1"},
      {"0 < 2k <= n <= 50", "n k", "4 2", "n: 2..50, k: 1..n/2"},
      {"|x|, |y| <= 10^{9}", "x y", "-1 2", "x y: -1e9..1e9"},
      {"1 <= H, W\nHW <= 10^6", "H W", "1 2", "H W: 1..1e6; require H*W <= 1e6"},
      {"N is an even integer between 2 and 100 (inclusive).", "N", "4", "N: 2..100; require N%2 == 0"},
      {"x = -1 or 1 <= x <= 9", "x", "4", "x: -1 or 1..9"},
      {"t = 1, 2, 3", "t", "2", "t: 1..3"},
      {"1 <= A, B, C <= 9\nA, B and C are distinct.", "A B C", "1 2 3",
       "A B: 1..9 distinct, C: 1..9; require A != C; require B != C"},
      {"1 <= N <= 9\n1 <= A_1 < A_2 < ... < A_N <= 99", array_picture, "2\n1 5",
       "N: 1..9; A[N]: 1..99 strictly sorted"},
      {"1 <= N <= 9\n0 <= A_i <= 99\nA_i != A_j (i != j)", array_picture, "2\n1 5",
       "N: 1..9; A[N]: 0..99 distinct"},
      {"1 <= N <= 9\nA is a permutation of (1, 2, ..., N).", array_picture, "2\n2 1",
       "N: 1..9; A[N]: 1..N permutation"},
      {"1 <= N <= 9\nA_i is 0 or 1.\nA_1 + ... + A_N = 1", array_picture, "2\n0 1",
       "N: 1..9; A[N]: 0..1 sum 1"},
      {"2 <= N <= 9\n1 <= P_i < i", "N\nP_2 ... P_N", "3\n1 1", "N: 2..9; P[i in 1..N-1]: 1..i"},
      {"2 <= N <= 9\n1 <= A_i <= N\nA_i != i", array_picture, "2\n2 1",
       "N: 2..9; A[N]: 1..N; require A[i] != i for i in 1..N"},
      {"S is a string of length between 1 and 50 consisting of lowercase English letters and `?`.", "S", "a?",
       "S: [?a-z]{1..50}"},
      {"1 <= |S| <= 9\nS consists of 0 and 1.", "S", "101", "S: [01]{1..9}"},
      {"1 <= |S| <= 9\nS consists of lowercase letters `a`, `b` and `c`.", "S", "ab", "S: [abc]{1..9}"},
      {"S is `left` or `right`.", "S", "left", "S: \"left\" or \"right\""},
      {"1 <= |S| <= 9\nS and T have the same length.\nS and T consist of digits.", "S\nT", "12\n34",
       "S: [0-9]{1..9}; T: [0-9]{len(S)}"},
      {"2 <= H, W <= 9\nC_{i,j} is `.` or `S`.\n`S` appears exactly once.",
       "H W\nC_{1,1}...C_{1,W}\n...\nC_{H,1}...C_{H,W}", "2 2\n.S\n..",
       "H W: 2..9; H times { C: [.S]{W} } once \"S\""},
      {"2 <= N <= 9\n1 <= M <= 20\n1 <= u_i < v_i <= N\nThe given graph is simple and connected.",
       edge_picture, "2 1\n1 2", "N: 2..9, M: 1..20; M times { u v: 1..N strictly sorted } simple connected"},
      {"2 <= N, M <= 9\n1 <= u_i, v_i <= N\n(u_i, v_i) != (u_j, v_j) if i != j.", edge_picture,
       "2 2\n1 2\n1 1", "N M: 2..9; M times { u v: 1..N } distinct"},
      {"1 <= N <= 9\n1 <= K <= \\lceil \\frac{N}2 \\rceil", "N K", "3 2", "N: 1..9, K: 1..(N+1)/2"},
      {"1 <= N <= 9\n0 <= K < N(N+1)/2", "N K", "3 2", "N: 1..9, K: 0..(N*(N+1)-1)/2"},
      {"1 <= K <= H, W\nH, W <= 9", "H W K", "3 2 1", "H W: 1..9, K: 1..min(H, W)"},
      {"1 <= A, B <= 99\nA and B are coprime.", "A B", "3 4", "A B: 1..99; require gcd(B, A) == 1"},
      {"0 <= X <= 9\nX has exactly two decimal places.", "X", "1.50", "X: 0..9 decimals 2"},
      {"0 <= N < 10^{5000}", "N", "0", "N: \"0\" or [1-9][0-9]{0..4999}"},
      {"The length of S is between 2 and 9 (inclusive).\nAll letters in S are digits between `1` and `6`.",
       "S", "16", "S: [1-6]{2..9}"},
      {"1 <= |S| <= 9\nS consists of lowercase letters of the Latin alphabet.", "S", "ab", "S: [a-z]{1..9}"},
      {"1 <= |S| <= 9\nS consists of digits.\nS has no leading zeros.", "S", "10",
       "S: [0-9]{1..9}; require len(S) < 2 || S[1] != \"0\""},
      {"2 <= P <= 99\nP is a prime.", "P", "7", "P: 2..99 prime"},
      {"1 <= |S| <= 9\nS consists of `o` and `x`.\nS contains at least one `o`.", "S", "xo",
       "S: [ox]{1..9}; require count(S, \"o\") > 0"},
      {"2 <= |S| <= 9\nS is a regular bracket sequence.", "S", "()", "S: [()]{2..9} balanced"},
      {"1 <= |S|, |T| <= 9\nS and T consist of `a` and `b`.\nT is a subsequence of S.", "S\nT", "ab\nb",
       "S: [ab]{1..9}; T: [ab]{1..9} subsequence of S"},
      {"3 <= N <= 9\n0 <= x_i, y_i <= 99\nThe points form a convex polygon, in clockwise order.",
       "N\nx_1 y_1\n...\nx_N y_N", "3\n0 0\n0 1\n1 0",
       "N: 3..9; N times { x y: 0..99 } convex polygon clockwise"},
      {"1 <= N <= 9\n1 <= A_i <= 9\n1 <= K <= A_1 + ... + A_N", "N\nA_1 ... A_N\nK", "2\n4 5\n7",
       "N: 1..9; A[N]: 1..9; K: 1..sum(A)"},
      {"2 <= N, M <= 9\n1 <= u_i, v_i <= N\n{u_i, v_i} != {u_j, v_j} if i != j.", edge_picture,
       "3 2\n1 2\n1 3", "N M: 2..9; M times { u v: 1..N } simple"},
      {"S is a string consisting of at least 2 and at most 9 lowercase letters.", "S", "ab",
       "S: [a-z]{2..9}"},
      {"1 <= |S| <= 9\nS_i = `<` or `>`", "S", "<>", "S: [<>]{1..9}"},
      {"1 <= N <= 9\nA contains each of 1, ..., N exactly once.", array_picture, "2\n2 1",
       "N: 1..9; A[N]: 1..N permutation"},
      {"1 <= N <= 9\n1 <= A_i <= 5\nSeveral of them may be equal.", array_picture, "2\n2 1",
       "N: 1..9; A[N]: 1..5"},
      {"2 <= N, M <= 9\n1 <= u_i, v_i <= N\nNo two canals connect the same pair of locks.", edge_picture,
       "3 2\n1 2\n1 3", "N M: 2..9; M times { u v: 1..N } simple"},
      {"2 <= N <= 9\nThe given graph is a tree.", "N\nu_1 v_1\n:\nu_{N-1} v_{N-1}", "2\n1 2",
       "N: 2..9; N-1 times { u v: 1..N } tree"},
  };
  for (const Example& example : examples)
    EXPECT_EQ(exactly(page_of(example), {example.sample}), example.description) << example.constraints;
}

TEST(Phrases, ThatAreNotUnderstoodAreQuotedAndNeverExact) {
  for (const std::string sentence :
       {"N is not a square.", "A contains N.", "N is in A.", "A is palindromic.", "A is a valid sequence.",
        "N/3 is an integer.", "A_i <= 5 if N = 2.", "There is an i such that A_i = 1.",
        "The answer is at most 100.", "1 <= K <= N", "A_i <= 3", "A_i + A_j != 9 (i < j)"}) {
    const std::string constraints = "1 <= N <= 9\n1 <= A_i <= 9\n" + sentence;
    const Draft draft = draft_from(page_of({constraints.c_str(), array_picture}), {"2\n1 5\n"});
    EXPECT_EQ(draft.unread, std::vector{sentence});
    EXPECT_NE(draft.description.find("# unread: " + sentence), std::string::npos) << draft.description;
    EXPECT_EQ(short_form_of(draft), "N: 1..9; A[N]: 1..9") << sentence;
  }
}

}  // namespace
}  // namespace judge::input::infer
