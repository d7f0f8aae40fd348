#!/bin/sh
# Usage: install-packages.sh GROUP...
# Installs those of the groups' packages in packages.txt that are missing.
set -eu

if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian: install the equivalents of Scripts/packages.txt yourself." >&2
    exit 0
fi

groups=" $* "
set --
while read -r group package; do
    case $groups in *" $group "*) ;; *) continue ;; esac
    dpkg-query --show --showformat '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
        set -- "$@" "$package"
done <"$(dirname "$0")/packages.txt"
[ $# -gt 0 ] || exit 0

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

echo "Installing $*"
as_root apt-get update -qq
as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@"
