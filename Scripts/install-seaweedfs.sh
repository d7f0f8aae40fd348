#!/bin/sh
# Usage: install-seaweedfs.sh FOLDER
# Puts the S3 store that the tests use at FOLDER/bin/weed. Debian has no package of it.
set -eu

if weed=$(command -v weed); then
    mkdir -p "$1/bin"
    ln -sf "$weed" "$1/bin/weed"
elif command -v micromamba >/dev/null; then
    micromamba create --yes --quiet --prefix "$(realpath -m "$1")" --channel conda-forge seaweedfs=4.18
else
    echo "The tests need SeaweedFS: put its weed on the PATH, or micromamba, which fetches it from conda-forge." >&2
    exit 1
fi
