#!/bin/sh
# Usage: check-deploy.sh PROGRAM TOOLS
# Validates the systemd unit and its drop-in, the manual page, the compose files and the Kubernetes manifests.
set -eu

program=$(realpath "$1")
tools=$(realpath "$2")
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
mkdir "$work/caustic.service.d"
sed "s|/usr/bin/caustic|$program|" gpu.conf >"$work/caustic.service.d/gpu.conf"
silent systemd-analyze verify "$work/caustic.service"
package/manual.sh "$program" >"$work/caustic.1"
silent groff -man -ww -Tutf8 "$work/caustic.1"
export CAUSTIC_TOKEN=any NATS_PASSWORD=any AWS_SECRET_ACCESS_KEY=any
for file in compose.yaml cluster/compose.yaml; do
    /usr/bin/docker-compose --file "$file" --profile gpu config --quiet
done
silent "$tools/kubernetes-validate" --strict --kubernetes-version 1.34 kubernetes/*.yaml
