# Where the largest and the runner-up lie, and the ends of the ranges.
cases:
  - name: largest-first
    input: |
      2
      100 0
    output: |
      0
  - name: one-and-zeros
    input: |
      4
      0 0 1 0
    output: |
      2
  - name: runner-up-comes-later
    input: |
      3
      9 1 5
    output: |
      -1
  - name: runner-up-comes-earlier
    input: |
      3
      5 1 9
    output: |
      -1
  - name: runner-up-repeated
    input: |
      4
      3 3 6 3
    output: |
      2
  - name: one-short-of-twice
    input: |
      2
      50 99
    output: |
      -1
  - name: order-as-text-misleads
    input: |
      3
      9 10 20
    output: |
      2
  - name: largest-last-of-fifty
    input: |
      50
      2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 100
    output: |
      49
