#!/bin/sh
# Names each library or program of versions.txt that is missing or too old, which a compiler's errors would not.
set -eu

installed_version() {
    case $1 in
        swift) swiftc --version 2>&1 | sed -n 's/.*Swift version \([0-9.]*\).*/\1/p' ;;
        glslang) header_version glslang/build_info.h GLSLANG_VERSION_MAJOR GLSLANG_VERSION_MINOR ;;
        giflib) header_version gif_lib.h GIFLIB_MAJOR GIFLIB_MINOR ;;
        libcsv) header_version csv.h CSV_MAJOR CSV_MINOR ;;
        libnats) header_version nats/version.h NATS_VERSION_MAJOR NATS_VERSION_MINOR ;;
        *) pkg-config --modversion "$1" 2>/dev/null || true ;;
    esac
}

# Usage: header_version HEADER MAJOR-MACRO MINOR-MACRO
header_version() {
    printf '#include <%s>\nversion %s %s\n' "$@" | cc -E -P - 2>/dev/null |
        sed -n 's/^version \([0-9][0-9]*\) \([0-9][0-9]*\)$/\1.\2/p'
}

status=0
while read -r name oldest; do
    case $name in '#'* | '') continue ;; esac
    found=$(installed_version "$name")
    if [ -z "$found" ]; then
        echo "Caustic needs $name $oldest or later, which is not installed." >&2
        status=1
    elif ! printf '%s\n' "$oldest" "$found" | sort --version-sort --check=quiet; then
        echo "Caustic needs $name $oldest or later, and this system has $found." >&2
        status=1
    fi
done <"$(dirname "$0")/versions.txt"
exit $status
