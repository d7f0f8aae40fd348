#!/bin/sh
# Usage: test-debian-13.sh BARE-ROOT FOLDER TARGET...
# Runs make on this working tree in a Debian 13 that starts with nothing but Swift and make. It needs root.
# The folder keeps that system, its builds and its package from one run to the next.
set -eu

bare=$(realpath "$1")
work=$(realpath -m "$2")
shift 2
cd "$(dirname "$0")/.."
root=$work/root

if [ ! -d "$root" ]; then
    mkdir -p "$work"
    rm -rf --one-file-system "$root.partial"
    cp -a "$bare" "$root.partial"
    # pip must trust the authorities that this machine has been told to.
    mkdir -p "$root.partial/usr/local/share"
    [ ! -d /usr/local/share/ca-certificates ] || cp -rL /usr/local/share/ca-certificates "$root.partial/usr/local/share"
    Scripts/in-root.sh --bind . /src "$root.partial" /src/Scripts/install-packages.sh swift >/dev/null
    mv "$root.partial" "$root"
fi

Scripts/copy-swift.sh "$root/opt/swift"
mkdir -p dist "$work/build" "$work/dist"
Scripts/in-root.sh --bind . /src --bind "$work/build" /src/.build --bind "$work/dist" /src/dist "$root" \
    env -u MAKEFLAGS -u MAKELEVEL -u TMPDIR HOME=/root LANG=C.UTF-8 PATH=/opt/swift/usr/bin:/usr/sbin:/usr/bin \
    make --directory /src "$@"
