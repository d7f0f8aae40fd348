#!/bin/sh
# Usage: install-conda.sh FOLDER PACKAGE[=VERSION]
# Installs a program that Debian lacks from conda-forge, into a folder of its own.
set -eu

if ! command -v micromamba >/dev/null; then
    echo "This needs micromamba on the PATH, which fetches $2 from conda-forge into $1." >&2
    exit 1
fi
micromamba create --yes --quiet --prefix "$(realpath -m "$1")" --override-channels --channel conda-forge "$2"
