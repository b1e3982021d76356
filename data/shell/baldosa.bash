# shellcheck shell=bash
_baldosa() {
    if [[ $2 == -* ]]; then
        mapfile -t COMPREPLY < <(compgen -W '--example --help --version' -- "$2")
    else
        mapfile -t COMPREPLY < <(compgen -o plusdirs -f -X '!*.baldosa' -- "$2")
    fi
}
complete -o filenames -F _baldosa baldosa
