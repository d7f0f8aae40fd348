#!/bin/sh
# Usage: manual.sh PROGRAM
# Prints the manual page, made from the program's own help.
set -eu

cat <<EOF
.TH CAUSTIC 1 "" "$("$1" --version)"
.SH NAME
caustic \\- draw SwiftUI views, and pass them or pictures through GLSL shaders
.SH SYNOPSIS
.B caustic
.IR COMMAND " [" options ]
EOF
for command in $("$1" --help | sed -n '/^Usage/,/^Examples/ s/^  \([a-z]*\) .*/\1/p'); do
    echo ".SH caustic $command"
    "$1" "$command" --help | sed -E '
        s/\\/\\e/g
        s/^$/.PP/
        s/^Usage: (.*)/.B \1/
        s/^ +((-., )?--[^ ]+( [^ ]+)?)  +(.*)/.TP\n.B \1\n\4/
        s/^  (caustic .*)/.IP\n\1/
        s/-/\\-/g'
done
cat <<'EOF'
.SH EXIT STATUS
0 when done, 1 if the job failed, and 2 for wrong usage.
.SH FILES
.TP
.I ~/.cache/caustic
Compiled shaders. It can be deleted at any time.
.TP
.I ~/.local/state/caustic
The service's queue, results and assets.
.TP
.I /etc/caustic/environment
Options and secrets for the systemd unit.
.TP
.I /usr/share/caustic/templates
Scenes to start from.
EOF
