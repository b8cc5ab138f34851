# Completion of judge(1) for fish.

set -g __judge_valued_options

# An empty name stands for no command yet.
function __judge_command_is
    set -l words (commandline -opc)
    contains -- "$words[2]" $argv
end

function __judge_operands
    set -l words (commandline -opc)
    set -l previous ''
    for word in $words[3..-1]
        string match -q -- '-*' $word; or contains -- $previous $__judge_valued_options; or echo $word
        set previous $word
    end
end

function __judge_problems
    command judge list --json 2>/dev/null | grep -o '"path":"[^"]*' | sed -n 's|.*["/]problems/||p'
end

# The "solutions" or "cases" of the problem on the line.
function __judge_parts -a part
    set -l problem (__judge_operands) .
    command judge list --json -- $problem[1] 2>/dev/null | grep -o "\"$part\":\\[[^]]*" | grep -o '"[^"]*"' |
        sed '1d; s/"//g'
end

function __judge_offer -a kind
    switch $kind
        case words
            string join \n -- $argv[2..-1]
        case problems
            __judge_problems
        case solutions cases
            __judge_parts $kind
    end
    set -l current (commandline -ct | string replace -r -- '^--[^=]*=' '')
    switch $kind
        case files problems solutions
            __fish_complete_path "$current"
        case folders
            __fish_complete_directories "$current"
    end
end

function __judge_operand -a first later
    if count (__judge_operands) >/dev/null
        __judge_offer $later
    else
        __judge_offer $first
    end
end

complete -c judge -f
complete -c judge -n '__judge_command_is ""' -l help -d 'List the commands'
complete -c judge -n '__judge_command_is ""' -l version -d 'Print the version'
# @TABLE@
