# shellcheck shell=sh
# Lets testlib programs serve as a Kattis output validator: run INPUT ANSWER FEEDBACK_DIR [POINTS].
# POINTS, the worth of the case, is given only in a scoring problem.
feedback=$3
worth=${4-}
message=$feedback/judgemessage.txt

# Ends the script unless the program that exited with $1 accepted the output; else writes the score.
rule_by() {
  awk -v status="$1" -v worth="$worth" -v score_file="$feedback/score.txt" '
    NR == 1 && /^partially correct \(/ { share = substr($3, 2) / 100; partial = 1 }
    NR == 1 && status == 7 && $1 == "points" { share = $2 + 0; partial = 1 }
    END {
      if (!partial && status != 0) exit (status == 1 || status == 2 || status == 4 || status == 8) ? 43 : 1
      if (!partial) share = 1
      if (worth == "" ? share < 1 : share <= 0) exit 43
      if (worth != "") printf "%.9f\n", (share <= 1 ? share * worth : share < worth + 0 ? share : worth) > score_file
    }' "$message" || exit
}

if [ -d "$(dirname "$0")/interactor" ]; then
  run_interactor "$1" "$feedback/output" "$2" 2>"$message"
  rule_by $?
else
  cat >"$feedback/output"
fi
if [ -d "$(dirname "$0")/checker" ]; then
  run_checker "$1" "$feedback/output" "$2" 2>"$message" >&2
  rule_by $?
fi
exit 42
