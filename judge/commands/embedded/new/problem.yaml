# Every key is optional. The example sums numbers: replace it with your own.
format: 1
title: {title}
time_limit: 2s
memory_limit: 256MiB

# From this the judge validates, generates and shrinks inputs.
# A line here describes a line of the input.
input_format: |
  n: 1..1e5
  a[n]: -1e9..1e9

# compare: lines        # or tokens (the default), exact, unordered-lines ...
# tolerance: 1e-6       # for answers that are real numbers
# checker: check.cpp    # where several answers are right

reference: main.cpp     # gives the answers that cases lack
solutions:              # what `judge verify` expects; AC, if not listed
  overflow.cpp: WA
