# Small lists on both sides of exactly twice.
cases:
  - name: example-1
    input: |
      4
      2 4 1 0
    output: |
      1
  - name: example-2
    input: |
      4
      1 2 3 4
    output: |
      -1
  - name: example-3
    input: |
      4
      3 6 1 0
    output: |
      1
  - name: example-4
    input: |
      2
      0 1
    output: |
      1
  - name: example-5
    input: |
      2
      50 100
    output: |
      1
  - name: example-6
    input: |
      2
      51 100
    output: |
      -1
