# judge adds cases to this file for as long as nobody edits it. 9b6216b06520
format: 1
cases:
  - name: 1
    note: "catches 0 to 1 in `best = std::min(best, cost[from + 1][next][0] + cost[next][to][std::mi...`, and 1 other mutant"
    input: |
      GGYGGYGGYGGYGGYG
      BBYBB
    output: |
      -1
  - name: 2
    note: "catches std::min(row.find_first_not_of(row[at], at), row.size()) to (row.find_first_not_of(row[at], at)) in `const size_t length = std::min(row.find_first_not_of(row[at], at), row...`"
    input: |
      RYRY
      RRRYY
    output: |
      -1
  - name: 3
    note: "catches != to > in `if (hand.find(hand[ball]) != ball) continue;  // An equal ball has bee...`, and 1 other mutant"
    input: |
      BBRRBRRBRRBRRBRR
      BBBBB
    output: |
      -1
