#pragma once

#include <string>
#include <vector>

namespace judge::input::search {

/// Those in which a value depends on many before it. In each, `n` can be as large as its range.
inline std::vector<std::string> dependent_descriptions() {
  return {
      "n: 1..1e5; let size = 0; n times { 1 x: 1..9, size += 1 | 2, require size > 0, size -= 1 }",
      "n: 1..1e5; let s = {}; n times { 1 x: 1..1e9 not in s, s += x | 2 x: 1..1e9 in s, s -= x }",
      R"(n: 1..1e5; let s = {}; n times { "add" w: [a-z]{1..8}, s += w | "del" w: [a-z]{1..8} in s, s -= w })",
      "n: 1..1e5; let end = 0; n times { l: end+1..1e9, r: l..1e9, end = r }",
      "n: 1..1e5; let m = 2*n; a[m]: 1..1e9; b[n]: 1..1e9 in a",
      "n: 1..1e5; a[i in 1..n]: if(i > 1, a[i-1] - 3, 0)..if(i > 1, a[i-1] + 3, 9)",
      "n: 1..1e5; a[n]: 1..99; require count(a[i] % 2 == 0 for i in 1..n) == n / 2",
      "n: 1..1e5; a[n]: 1..1e9; require exists(a[i] == i for i in 1..n)",
      "n: 1..1e5; a[n]: -9..9; require sum(a[1..i]) >= 0 for i in 1..n",
      R"(n: 1..1e5; n times { row: [.#]{3} }; require sum(count(row[i], "#") for i in 1..n) == n)",
      "n: 1..1e5; a[n]: 0..(1<<20)-1; x: xor(a); y: 0..x>>1",
      "n: 1..1e5; a[n]: 1..1e9; b[n]: 1..1e9 subset of a",
      "n: 1..1e5; s: [a-z]{n}; t: [a-z]{1..n} subsequence of s",
      "n: 1..1e5; s: [a-z]{n}; t: [a-z]{1..1e5} edit of s",
      "n: 1..1e5; s: [()]{2*n} balanced",
      R"(n: 1..1e5; s: [x()[\]]{n} balanced)",
      "n: 1..1e5; p[n]: 2..1e9 prime distinct",
      "n: 1..1e5, k: 1..n; a[n]: 1..k covering",
      "n: 1..1e5; n times { x y: 1..1000, w: 1..9 } distinct(x, y)",
      "n: 1..1e5; n-1 times { p: 1..n tree, w: 1..9 }",
      "n: 1..1e5; p[n]: -1 or 1..n rooted",
      "n: 1..1e5; n-1 times { e[2]: 0..n-1 } tree",
      "n: 1..1e5; n times { l r: 0..n } binary tree",
      "n: 1..1e5, m: 0..2e5, s: 1..n; m times { u v: 1..n } simple reachable from s",
      "n: 3..1e5; n times { x y: -1e9..1e9 } convex polygon",
      "n: 3..1e5; n times { x y: -1e4..1e4 } simple polygon",
  };
}

/// For property tests: between them, every construct and trait.
inline std::vector<std::string> varied_descriptions() {
  std::vector<std::string> all = {
      "n: 1..1e5; a[n]: -1e9..1e9",
      "n: 1..1e5; a[n]: 1..1e9 unique max",
      "n: 0..50; a[n]: 0..9 sorted; b[n]: -5..5 strictly descending",
      "n: 2..2e5; a[n-1]: 1..n distinct",
      "n: 1..20; a[2*n]: 1..9 runs 2; b[n+1]: 0..1 or 7",
      "n: 1..30; a[n]: 0..5 sum 4..12",
      "row: [RYBGW]{1..16} runs 2; hand: [RYBGW]{1..5}",
      "s: [a-z]{1..30}; t: [a-z]{len(s)}; k: 1..len(s)",
      R"(k: [1-9][0-9]{0..30} or "0"; note: [a-c ]{0..9})",
      "r c: 1..200, n: 1..1e9; r times { row: [.O]{c} }",
      R"(h w: 1..1e5; require h*w <= 1e6; h times { row: [.#SG]{w} } once "SG")",
      "n q: 1..1000; a[n]: 1..1e9; q times { l: 1..n, r: l..n }",
      "n q: 1..1e5; q times { 1 l r: 1..n sorted | 2 i: 1..n, x: -1 or 1..1e18 }; require len(l) > 0",
      "t: 1..1e4; t times { n: 1..2e5 total 2e5; a[n]: 1..n permutation }",
      "t: 1..100; t times { n m: 1..500 total 1e5 of n*m; a[n][m]: 0..2^64-1 }",
      "n: 1..16; a[n][n]: 1..1e9 symmetric diagonal 0",
      "n: 2..1e5; n-1 times { u v: 1..n } tree",
      "n: 1..1e5; c[n]: 1..3; n-1 times { u v: 0..n-1 } tree directed",
      "n: 1..1e5; p[i in 1..n-1]: 1..i tree",
      "n: 1..1e5; boss[n-1]: 1..n tree",
      "n m: 1..1e5; m times { u v: 1..n, w: 1..1e9 } simple connected",
      "n: 1..1e5, m: 1..2e5; m times { a b: 1..n } dag",
      "n: 1..50; for i in 1..n { a[i]: 0..9 }; b[n]: 1..n; require b[j] != j for j in 1..n",
      "n: 1..99; require n % 2 == 1; n times { x y: 0..3 } distinct",
      R"(1..50 times { op: "add" or "del", x: -10..10 decimals 0..2 } until "end")",
      "1..99 times { id: [1-9][0-9]{0..9}, a[1..9]: 0..1e30 until eol } until eof",
  };
  for (const std::string& text : dependent_descriptions()) all.push_back(text);
  return all;
}

}  // namespace judge::input::search
