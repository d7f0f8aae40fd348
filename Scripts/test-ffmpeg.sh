#!/bin/sh
# Usage: test-ffmpeg.sh FILTER FOLDER...
# Runs the Swift tests that match the filter once for each folder, with its ffmpeg and ffprobe.
set -eu

filter=$1
shift
# The folders have many other programs, which must not come before the system's.
links=$(mktemp -d)
trap 'rm -rf "$links"' EXIT

failed=
for folder; do
    ln -sf "$(realpath "$folder/bin/ffmpeg")" "$(realpath "$folder/bin/ffprobe")" "$links"
    version=$("$links/ffmpeg" -version | head -n 1 | cut -d ' ' -f 3)
    echo "Testing with ffmpeg $version"
    PATH=$links:$PATH swift test --skip-build --filter "$filter" || failed="$failed $version"
done
if [ -n "$failed" ]; then
    echo "Tests failed with ffmpeg$failed." >&2
    exit 1
fi
