# shellcheck shell=bash
# Completion of judge(1) for bash. The helpers share the variables of _judge.

_judge_problems() {
  command judge list --json | grep -o '"path":"[^"]*' | sed -n 's|.*["/]problems/||p'
}

# The "solutions" or "cases" of the problem on the line.
_judge_parts() {
  command judge list --json -- "${operands[0]:-.}" | grep -o "\"$1\":\\[[^]]*" | grep -o '"[^"]*"' | sed '1d; s/"//g'
}

_judge_add_matching_lines() {
  local candidate
  while IFS= read -r candidate; do
    [[ $candidate != "$current"* ]] || COMPREPLY+=("$candidate")
  done
}

_judge_offer() {
  case $1 in
    words) _judge_add_matching_lines < <(printf '%s\n' "${@:2}") ;;
    problems) _judge_add_matching_lines < <(_judge_problems 2>/dev/null) ;;
    solutions | cases) _judge_add_matching_lines < <(_judge_parts "$1" 2>/dev/null) ;;
  esac
  case $1 in
    files | problems | solutions) mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$current") ;;
    folders) mapfile -t COMPREPLY < <(compgen -d -- "$current") ;;
    words) return 0 ;;
  esac
  compopt -o filenames
}

# Sets what the command's first and later operands are, and what follows each of its options.
_judge_look_up() {
  case $1 in
    # @TABLE@
    *) return 1 ;;
  esac
}

_judge() {
  local current=$2 first later awaited='' word operands=() offer
  local -A options
  COMPREPLY=()
  if ((COMP_CWORD == 1)) || [[ ${COMP_WORDS[1]} == help && $COMP_CWORD == 2 ]]; then
    if [[ $current == -* ]]; then _judge_offer words --help --version; else _judge_offer words @NAMES@; fi
    return
  fi
  _judge_look_up "${COMP_WORDS[1]}" || return 0

  # Bash makes three words of --set=n and of n=5.
  for word in "${COMP_WORDS[@]:2:COMP_CWORD-2}"; do
    if [[ $word == [=:] ]]; then
      awaited=${awaited:-nothing}
    elif [[ $awaited ]]; then
      awaited=''
    elif [[ $word == -* ]]; then
      awaited=${options[$word]-}
    else
      operands+=("$word")
    fi
  done

  if [[ $awaited ]]; then
    read -ra offer <<<"$awaited"
    _judge_offer "${offer[@]}"
  elif [[ $current == -* ]]; then
    _judge_offer words "${!options[@]}"
  elif ((${#operands[@]} == 0)); then
    _judge_offer "$first"
  else
    _judge_offer "$later"
  fi
}

complete -F _judge judge
