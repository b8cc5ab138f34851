# shellcheck shell=sh disable=SC2154
# Lets an interactor and a checker serve as a Kattis output validator: run INPUT ANSWER FEEDBACK_DIR [POINTS [whole]].
# POINTS, the worth of the case, is given only in a scoring problem. With `whole`, any accepted output earns it all.
input=$1
answer=$2
feedback=${3%/}/
worth=${4-}
whole=${5-}
message=${feedback}judgemessage.txt
score=${feedback}score.txt
share=1
# problemtools reads all that is left in the feedback folder as a message.
own=${feedback}own/
trap 'rm -rf "$own"' EXIT
trap 'exit 1' HUP INT TERM
mkdir -p "$own" || exit 1

if [ -n "$worth_in_answer" ]; then
  read -r worth whole <"$answer"
  tail -n +2 "$answer" >"${own}answer"
  answer=${own}answer
fi
# DOMjudge leaves a run without a score out of its group's minimum, while problemtools refuses a score for a rejection.
[ -z "$worth" ] || [ -z "$scores_rejections" ] || echo 0 >"$score"

# Each of these ends the script unless the program that exited with $1 accepted the output.
# `share` is then its score: up to 1 a share of the worth, and above 1 points.
read_testlib() {
  share=$(awk -v status="$1" -v scored="$worth" -v share="$share" '
    /^(wrong |FAIL )/ { ruled = 1 }
    !ruled && /^Traceback \(most recent call last\)|^Exception in thread / { crashed = 1 }
    !ruled && !partial && /^partially correct \(/ { share = substr($3, 2) / 100; partial = 1 }
    !ruled && !partial && status == 7 && $1 == "points" { share = $2 + 0; partial = 1 }
    END {
      if (!partial && status != 0) exit !crashed && (status == 1 || status == 2 || status == 8) ? 43 : 1
      if (partial && (scored == "" ? share < 1 : share <= 0)) exit 43
      printf "%.17g", share
    }' "$message") || exit
}

read_kattis() {
  cat "${own}judgemessage.txt" >"$message" 2>/dev/null
  cp "${own}teammessage.txt" "$feedback" 2>/dev/null
  [ "$1" != 43 ] || exit 43
  [ "$1" = 42 ] || exit 1
  for file in "${own}score_multiplier.txt" "${own}score.txt"; do
    [ ! -f "$file" ] || share=$(cat "$file")
  done
}

case $interactor in
  testlib) run_interactor "$input" "${own}output" "$answer" 2>"$message"; read_testlib $? ;;
  kattis) run_interactor "$input" "$answer" "$own"; read_kattis $? ;;
  *) cat >"${own}output" ;;
esac
touch "${own}output"
case $checker in
  testlib) run_checker "$input" "${own}output" "$answer" 2>"$message" >&2; read_testlib $? ;;
  kattis) run_checker "$input" "$answer" "$own" <"${own}output" >&2; read_kattis $? ;;
  *) [ -n "$interactor" ] || exit 1 ;;
esac

[ -z "$whole" ] || share=1
[ -z "$worth" ] || awk -v share="$share" -v worth="$worth" 'BEGIN {
  share += 0
  printf "%.9f\n", (share < 0 ? 0 : share <= 1 ? share * worth : share < worth + 0 ? share : worth)
}' >"$score" || exit 1
exit 42
