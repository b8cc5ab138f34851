format: 1
title: The Bomberman Game
source: https://www.hackerrank.com/challenges/bomber-man
time_limit: 2s
memory_limit: 256MiB
input_format: |
  r c: 1..200, n: 1..1e9
  r times { row: [.O]{c} }
compare: lines
function: string[] bomberMan(int n, string[] row)
reference: periodic.cpp
solutions:
  simulate.cpp: TLE
  initial_grid.cpp: WA
  debug_line.cpp: WA
