# shellcheck shell=bash
# Bash completion for oddscope and oddscope-cli. It reads the programs' own help, so it knows every option.

_oddscope() {
    local program=$1 word=$2 before=$3 command=() choices
    [[ $program == *-cli && $COMP_CWORD -gt 1 ]] && command=("${COMP_WORDS[1]}")
    case $before in
    --method) choices="auto blocks" ;;
    --model) choices="naive tan" ;;
    --theme) choices="light dark" ;;
    --workspace) choices="model explain verify sensitivity cases" ;;
    *)
        if [[ $word == -* ]]; then
            choices=$("$program" "${command[@]}" --help 2>/dev/null | grep -oE -- '--[a-z][a-z-]*' | sort -u)
        elif [[ $program == *-cli && $COMP_CWORD -eq 1 ]]; then
            choices=$("$program" --help | sed -n '/^Commands:/,$s/^  \([a-z][a-z]*\) .*/\1/p')
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _oddscope oddscope oddscope-cli
