#!/bin/sh
# Usage: make-root.sh RELEASE FOLDER
# Puts a bare Debian, such as trixie, in the folder, unless it is there already. It needs root.
set -eu

release=$1
root=$2
[ ! -d "$root" ] || exit 0

# The mirror that this machine uses, if it runs Debian. Otherwise debootstrap has a default.
# shellcheck disable=SC2016 # The format is apt's own.
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)

# It gets its name only when it is whole. The namespace takes debootstrap's mounts with it, however that ends.
echo "Making a bare Debian $release in $root"
rm -rf --one-file-system "$root.partial"
mkdir -p "$root.partial"
unshare --mount debootstrap --variant=minbase "$release" "$root.partial" ${mirror:+"$mirror"} >/dev/null
mv "$root.partial" "$root"
