format: 1
title: Zuma Game
source: https://leetcode.com/problems/zuma-game/
time_limit: 2s
memory_limit: 256MiB
input_format: |
  row: [RYBGW]{1..16} runs 2
  hand: [RYBGW]{1..5}
function:
  - int findMinStep(string row, string hand)
  - int zumagame(string row, string hand)
reference: pruned.cpp
solutions:
  same_colour.rs: WA
