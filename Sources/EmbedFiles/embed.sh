#!/bin/sh
# Usage: embed.sh OUTPUT FILE...
# Writes a Swift table from each file's name to its text.
set -eu

output=$1
shift
{
    echo 'let embeddedFiles: [String: String] = ['
    for file in "$@"; do
        printf '"%s": ###"""\n' "$(basename "$file")"
        cat "$file"
        printf '\n"""###,\n'
    done
    echo ']'
} >"$output"
