#compdef judge

_judge_problems() {
  command judge list --json | grep -o '"path":"[^"]*' | sed -n 's|.*["/]problems/||p'
}

# The "solutions" or "cases" of the problem on the line.
_judge_parts() {
  command judge list --json -- ${(Q)line[1]:-.} | grep -o "\"$1\":\\[[^]]*" | grep -o '"[^"]*"' | sed '1d; s/"//g'
}

_judge_offer() {
  local -a names expl
  local found=1
  case $1 in
    words) names=(${@[2,-1]}) ;;
    problems) names=(${(f)"$(_judge_problems 2>/dev/null)"}) ;;
    solutions | cases) names=(${(f)"$(_judge_parts $1 2>/dev/null)"}) ;;
  esac
  _description $1 expl $1
  compadd $expl -a names && found=0
  case $1 in
    files | problems | solutions) _files && found=0 ;;
    folders) _files -/ && found=0 ;;
  esac
  return found
}

_judge() {
  local -a judge_commands=(
    # @NAMES@
  )
  if ((CURRENT == 2)) || [[ $words[2] == help && $CURRENT == 3 ]]; then
    if [[ $PREFIX == -* ]]; then _judge_offer words --help --version; else _describe command judge_commands; fi
    return
  fi
  shift words
  ((CURRENT--))
  case $words[1] in
    # @TABLE@
  esac
}

_judge "$@"
