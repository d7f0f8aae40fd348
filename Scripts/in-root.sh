#!/bin/sh
# Usage: in-root.sh [--bind FOLDER PLACE]... ROOT COMMAND [ARGUMENT]...
# Runs a command in a root that make-root.sh made, with the folders at their places in it. It needs root.
# Mounts and processes have namespaces of their own, so none outlasts the command.
set -eu

if [ $$ != 1 ]; then
    exec unshare --mount --pid --fork --kill-child "$0" "$@"
fi

root=$(
    while [ "$1" = --bind ]; do shift 3; done
    realpath "$1"
)
# Programs that look up their own mount need / to be one.
mount --bind "$root" "$root"
while [ "$1" = --bind ]; do
    mkdir -p "$root$3"
    mount --bind "$2" "$root$3"
    shift 3
done
shift

mount -t proc proc "$root/proc"
mount --rbind /dev "$root/dev"
mount --rbind /sys "$root/sys"
cp /etc/hosts /etc/resolv.conf "$root/etc"

# The shell stays as process 1, which reaps orphans.
chroot "$root" "$@"
