# The reference gives the answers, and answers.lock pins them.
cases:
  - name: growing
    generate: {seed: 1, count: 10}
  - name: largest
    generate: {set: n=max, seed: 101, count: 3}
