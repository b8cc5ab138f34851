# Single cells, rows and columns, and bombs at the border.
cases:
  - name: not-the-initial-grid
    note: Second 3 leaves no bomb to explode at second 5, so the grid stays full.
    input: |
      1 2 5
      .O
    output: |
      OO
  - name: one-bomb
    input: |
      1 1 3
      O
    output: |
      .
  - name: one-empty-cell
    input: |
      1 1 3
      .
    output: |
      O
  - name: first-second
    note: Second 1 is the input, unlike seconds 5, 9 and so on.
    input: |
      1 3 1
      O.O
    output: |
      O.O
  - name: column
    input: |
      5 1 7
      O
      .
      .
      .
      O
    output: |
      .
      .
      O
      .
      .
  - name: corners
    input: |
      4 4 3
      O..O
      ....
      ....
      O..O
    output: |
      ....
      .OO.
      .OO.
      ....
  - name: all-bombs
    input: |
      2 2 5
      OO
      OO
    output: |
      OO
      OO
  - name: no-chain-reaction
    input: |
      1 5 3
      O....
    output: |
      ..OOO
