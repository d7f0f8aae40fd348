#!/bin/sh
# Usage: test-package.sh BARE-ROOT PACKAGE.deb
# Takes the Dockerfile's last steps in a copy of a bare Debian, and renders there as the image's user. It needs root.
set -eu

root=$(mktemp -d)
trap 'rm -rf --one-file-system "$root"' EXIT
cp -a "$1/." "$root"
cp "$2" "$root/tmp/caustic.deb"
cd "$(dirname "$0")/.."
cp deploy/image/install.sh deploy/image/health.sh Scripts/try-installed.sh Examples/pool.glsl "$root/tmp"
Scripts/in-root.sh "$root" /tmp/install.sh /tmp/caustic.deb >/dev/null

settings=$(sed -n 's/^ENV CAUSTIC/CAUSTIC/p' deploy/Dockerfile)
user=$(sed -n 's/^USER //p' deploy/Dockerfile)
# shellcheck disable=SC2086 # Each setting is a word.
Scripts/in-root.sh "$root" setpriv --reuid "${user%:*}" --regid "${user#*:}" --clear-groups \
    env -i -C /tmp PATH=/usr/bin $settings ./try-installed.sh
echo "The package renders in a bare Debian $(cat "$root/etc/debian_version")."
