# shellcheck shell=bash
# Completion for oclcc. The command lists its own options, so they cannot fall out of step.

_oclcc() {
    local line=${COMP_LINE:0:COMP_POINT}
    local word=${line##*[[:space:]]}
    COMPREPLY=()
    [[ $word == -* ]] || return 0 # bash then completes file names
    mapfile -t COMPREPLY < <("$1" --autocomplete="$word" 2>/dev/null)
    if [[ $word == *=* && $COMP_WORDBREAKS == *=* ]]; then
        COMPREPLY=("${COMPREPLY[@]#*=}") # bash replaces only what follows the =
    elif [[ ${#COMPREPLY[@]} == 1 && ${COMPREPLY[0]} == *= ]]; then
        compopt -o nospace 2>/dev/null || true
    fi
}

complete -o default -F _oclcc oclcc
