#!/bin/sh
# Usage: test-portable.sh BARE-ROOT ARCHIVE
# Runs the portable archive in a copy of a bare Debian 13: with no driver, and then with lavapipe. It needs root.
set -eu

scripts=$(dirname "$(realpath "$0")")
root=$(mktemp -d)
trap 'rm -rf --one-file-system "$root"' EXIT
cp -a "$1/." "$root"
cp "$2" "$root/tmp/archive.tar.gz"

as_root() { "$scripts/in-root.sh" "$root" env -i PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive "$@"; }
as_user() { as_root setpriv --reuid nobody --regid nogroup --clear-groups env -C /tmp HOME=/tmp "$@"; }
fail() { echo "$1" >&2 && exit 1; }

as_user sh -c 'mkdir "an archive" && tar -xf archive.tar.gz --strip-components 1 -C "an archive"'
as_user './an archive/caustic' apply --size 320x180 -e 'an archive/Examples/pool.glsl' -e water -o wet.png
[ -s "$root/tmp/wet.png" ] || fail "Nothing was drawn on the processor."
! as_user './an archive/report' none.md || fail "The report passed with no driver."
grep -q 'no driver' "$root/tmp/none.md" || fail "The report does not say that there is no driver."

# This driver needs a newer libstdc++ than Debian 12's. Its package brings a loader, which is taken away again.
as_root sh -c 'apt-get update -qq && apt-get install -qq --no-install-recommends mesa-vulkan-drivers' >/dev/null
as_root dpkg --remove --force-depends libvulkan1 >/dev/null 2>&1
as_user './an archive/report' lavapipe.md 160x90
grep -q llvmpipe "$root/tmp/lavapipe.md" || fail "The report does not name lavapipe."
grep -q '^| Geometric mean' "$root/tmp/lavapipe.md" || fail "The report has no times."
echo "The archive runs in a bare Debian 13."
