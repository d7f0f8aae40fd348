#!/bin/sh
# Usage: embed.sh OUTPUT SHADER...
# Writes a Swift table from each shader's name to its text.
set -eu

output=$1
shift
{
    echo 'let embeddedShaders: KeyValuePairs<String, String> = ['
    for shader in "$@"; do
        printf '"%s": ###"""\n' "$(basename "$shader" .glsl)"
        cat "$shader"
        printf '\n"""###,\n'
    done
    echo ']'
} >"$output"
