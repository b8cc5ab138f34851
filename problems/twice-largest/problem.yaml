format: 1
title: Twice Largest
source: https://leetcode.com/problems/largest-number-at-least-twice-of-others/
time_limit: 1s
memory_limit: 256MiB
input_format: |
  n: 2..50
  values[n]: 0..100 unique max
function:
  - int dominantIndex(int[] values)
  - int twicelargest(int[] values)
reference: one_pass.cpp
solutions:
  strictly_more.cpp: WA
