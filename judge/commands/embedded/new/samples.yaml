# A file is a group of cases. With `points: 30` at its top it is a subtask.
cases:
  - name: small
    input: |
      3
      1 2 -4
    output: |
      -1

  - name: large-sum
    note: Too large for 32 bits.
    input: |
      3
      1000000000 1000000000 1000000000
    output: |
      3000000000

  # Cases can be drawn from input_format and answered by the reference.
  # Take the # off these lines, then pin them with `judge verify --update`.
  # - name: random
  #   generate: {seed: 1, count: 10}
  # - name: largest
  #   generate: {set: n=max, seed: 1, count: 3}
