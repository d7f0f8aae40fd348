#!/bin/sh
# Usage: check-deploy.sh PROGRAM
# Validates the systemd unit, the compose file and the manual page.
set -eu

program=$(realpath "$1")
cd "$(dirname "$0")/../deploy"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Both programs only warn of most mistakes.
silent() {
    "$@" >/dev/null 2>"$work/said" && [ ! -s "$work/said" ] && return
    cat "$work/said" >&2
    return 1
}

sed "s|/usr/bin/caustic|$program|" caustic.service >"$work/caustic.service"
silent systemd-analyze verify "$work/caustic.service"
package/manual.sh "$program" >"$work/caustic.1"
silent groff -man -ww -Tutf8 "$work/caustic.1"
CAUSTIC_TOKEN=any /usr/bin/docker-compose --file compose.yaml --profile gpu config --quiet
