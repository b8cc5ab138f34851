# The well-known examples.
cases:
  - name: example-1
    input: |
      WRRBBW
      RB
    output: |
      -1
  - name: example-2
    input: |
      WWRRBBWW
      WRBRW
    output: |
      2
  - name: example-3
    input: |
      G
      GGGGG
    output: |
      2
  - name: example-4
    input: |
      RBYYBBRRB
      YRBGB
    output: |
      3
