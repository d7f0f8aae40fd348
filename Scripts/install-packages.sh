#!/bin/sh
# Usage: install-packages.sh GROUP...
# Installs those of the groups' packages in packages.txt that are missing.
set -eu

if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian: install the equivalents of Scripts/packages.txt yourself." >&2
    exit 0
fi

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# shellcheck disable=SC2086 # Each name is a word.
is_any_installed() {
    dpkg-query --show --showformat '${db:Status-Status}\n' $1 2>/dev/null | grep -qx installed
}

# If the system offers none of the names, this gives the last, for apt-get to complain of.
first_offered() {
    for name in $1; do
        if LC_ALL=C apt-cache policy "$name" | grep -q 'Candidate: [0-9]'; then break; fi
    done
    echo "$name"
}

groups=" $* "
set --
while read -r group names; do
    case $groups in *" $group "*) ;; *) continue ;; esac
    is_any_installed "$names" || set -- "$@" "$names"
done <"$(dirname "$0")/packages.txt"
[ $# -gt 0 ] || exit 0

as_root apt-get update -qq
for names; do
    shift
    set -- "$@" "$(first_offered "$names")"
done
echo "Installing $*"
as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@"
