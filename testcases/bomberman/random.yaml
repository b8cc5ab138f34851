# The reference gives the answers, and answers.lock pins them.
cases:
  - name: growing
    generate: {set: n=1..99, seed: 21, count: 12}
  - name: largest-second-3
    generate: {set: r=max c=max n=3, seed: 101}
  - name: largest-second-101
    generate: {set: r=max c=max n=101, seed: 201, count: 2}
