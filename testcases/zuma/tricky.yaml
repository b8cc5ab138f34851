# Rows on which popular shortcuts fail, and the ends of the ranges.
cases:
  - name: split-a-pair-1
    input: |
      RRWWRRBBRR
      WB
    output: |
      2
  - name: split-a-pair-2
    input: |
      RRYGGYYRRYYGGYRR
      GGBBB
    output: |
      5
  - name: split-a-pair-3
    input: |
      RRYYRRYYRR
      YY
    output: |
      2
  - name: one-ball-each
    input: |
      R
      R
    output: |
      -1
  - name: one-move
    input: |
      YY
      Y
    output: |
      1
  - name: wrong-colour
    input: |
      BB
      GGGGG
    output: |
      -1
  - name: one-long-chain
    input: |
      RRYYBBGWWGGBYR
      W
    output: |
      1
  - name: run-of-four
    input: |
      RRGGRR
      G
    output: |
      1
  - name: one-ball-short
    input: |
      RYB
      RRYYB
    output: |
      -1
  - name: whole-hand
    input: |
      RRYYBBGGWW
      WGBYR
    output: |
      5
  - name: most-states
    note: Five colours in the row and the hand, and no way to win.
    input: |
      RRYYBBGGWWRYBGWR
      RYBGW
    output: |
      -1
