# Completions for bash. The program's help says what there is.
_caustic() {
    local current=$2 previous=$3 words=
    if ((COMP_CWORD == 1)); then
        words=$(caustic --help | sed -n '/^Usage/,/^Examples/ s/^  \([a-z]*\) .*/\1/p')
    elif [[ $previous == -e || $previous == --effect || $previous == effects ]]; then
        words=$(caustic effects | cut -d ' ' -f 1)
    elif [[ $current == -* ]]; then
        words=$(caustic "${COMP_WORDS[1]}" --help 2>/dev/null | sed -nE 's/^ +(-., )?(--[a-z-]+).*/\2/p')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _caustic caustic
