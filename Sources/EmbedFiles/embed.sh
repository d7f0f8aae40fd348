#!/bin/sh
# Usage: embed.sh OUTPUT FOLDER NAME...
# Writes a Swift table from each file's name to its text.
set -eu

output=$1
cd "$2"
shift 2
{
    echo 'let embeddedFiles: [String: String] = ['
    for file in "$@"; do
        printf '"%s": ###"""\n' "$file"
        cat "$file"
        printf '\n"""###,\n'
    done
    echo ']'
} >"$output"
