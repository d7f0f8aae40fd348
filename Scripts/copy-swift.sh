#!/bin/sh
# Usage: copy-swift.sh FOLDER
# Copies the Swift toolchain to FOLDER/usr, for another system to use. Swift's images have it in /usr, among Debian's
# own files, so its parts are picked by name.
set -eu

mkdir -p "$1/usr"
copy=$(realpath "$1/usr")
resources=$(swiftc -print-target-info | sed -n 's/.*"runtimeResourcePath": "\(.*\)".*/\1/p')
cd "$resources/../.."
cp --archive --update --parents --target-directory "$copy" \
    bin/swift* bin/clang* bin/lld bin/ld.lld bin/llvm-* \
    lib/swift lib/swift_static lib/clang lib/libIndexStore.* libexec/swift include/swift share/swift
