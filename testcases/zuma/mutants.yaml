# judge adds cases to this file for as long as nobody edits it. 717069ef71a7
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
