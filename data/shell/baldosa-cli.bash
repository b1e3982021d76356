# shellcheck shell=bash
# Commands, options and formats are read from --help. Anything else is a file, which is left to the shell.
_baldosa_cli() {
    local words=
    if ((COMP_CWORD == 1)); then
        words="--help --version $(LC_ALL=C "$1" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\).*/\1/p')"
    elif [[ ${COMP_WORDS[COMP_CWORD - 1]} == --format || ${COMP_WORDS[COMP_CWORD - 1]} == = && ${COMP_WORDS[COMP_CWORD - 2]} == --format ]]; then
        words=$(LC_ALL=C "$1" "${COMP_WORDS[1]}" --help | sed -n 's/,//g; s/^  --format=[A-Z]* *//p')
    elif [[ $2 == -* ]]; then
        words=$(LC_ALL=C "$1" "${COMP_WORDS[1]}" --help | sed -n 's/^  \(-., \)\{0,1\}\(--[a-z0-9-]*\).*/\2/p')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}
complete -o default -F _baldosa_cli baldosa-cli
