#!/bin/sh
# Usage: gpu.sh PROGRAMS [WIDTHxHEIGHT]
# Times the best Vulkan device beside the CPU back end. PROGRAMS is the folder of caustic and frame-benchmark.
# It is a shell script so that the portable archive can run it where there is no Python.
set -eu

programs=$(realpath "$1")
size=${2:-1920x1080}
project=$(dirname "$(realpath "$0")")/..
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export LC_ALL=C XDG_CACHE_HOME="$work" XDG_RUNTIME_DIR="${XDG_RUNTIME_DIR:-$work}"

# Usage: frame_seconds EFFECT...
# Prints a line for each: its name, and its seconds on the CPU, as a fragment shader and as a compute shader.
frame_seconds() {
    "$programs/frame-benchmark" cpu,fragment,compute pool.png pool.png "$project/Examples/Effects/warm.cube" "$@" >lines
    if [ "$(wc -l <lines)" != $# ]; then
        echo "Only $(wc -l <lines) of $# effects ran on every back end." >&2
        return 1
    fi
    sed -E 's/.*"effect" *: *"([^"]*\/)?([^".]*)[^[]*\[([^]]*)\].*/\2 \3/; s/,/ /g' lines
}

# Usage: process_milliseconds ARGUMENT...
# Prints the median of three runs of `caustic apply`, after one that fills the caches.
process_milliseconds() {
    "$programs/caustic" apply pool.png "$@"
    : >runs
    for _ in 1 2 3; do
        start=$(date +%s%N)
        "$programs/caustic" apply pool.png "$@"
        echo $((($(date +%s%N) - start) / 1000000)) >>runs
    done
    sort -n runs | sed -n 2p
}

# Usage: process_row TITLE ARGUMENT...
process_row() {
    row="| $1 |"
    shift
    for backend in cpu vulkan; do
        process_milliseconds "$@" --backend $backend >median
        row="$row $(cat median) ms |"
    done
    echo "$row"
}

"$programs/caustic" devices --backend vulkan
"$programs/caustic" apply --size "$size" -e "$project/Examples/pool.glsl" -o pool.png --backend cpu

# shellcheck disable=SC2046 # Each name is a word.
frame_seconds $("$programs/caustic" effects | cut -d ' ' -f 1) >built-in
frame_seconds "$project"/Benchmarks/Shaders/*.glsl >samples

printf '\n## One frame at %s\n\n| Shader | CPU | Fragment | Compute |\n| --- | --- | --- | --- |\n' "$size"
awk '
    function row(title, cpu, fragment, compute) {
        printf "| %s | %.2f ms | %.2f ms | %.2f ms |\n", title, cpu * 1000, fragment * 1000, compute * 1000
    }
    function mean(column) { return exp(logs[column] / count) }

    FILENAME == "samples" || $1 ~ /^(water|vignette|blur)$/ { row($1, $2, $3, $4) }
    FILENAME == "built-in" {
        count++
        # A time is the difference of two measurements, so noise can take a short one below zero.
        for (column = 2; column <= 4; column++) logs[column] += log($column > 1e-6 ? $column : 1e-6)
    }
    END { row("Geometric mean of the " count " built in", mean(2), mean(3), mean(4)) }
' built-in samples

printf '\n## Whole processes\n\n| Job | CPU | Vulkan |\n| --- | --- | --- |\n'
process_row "Water, PNG to PNG" -e water -o wet.png
process_row "300 raw frames of water" -e water --duration 10 --format rgba -o /dev/null
process_row "300 raw frames of march" -e "$project/Benchmarks/Shaders/march.glsl" --duration 10 --format rgba -o /dev/null
