#!/bin/sh
# Usage: gpu.sh PROGRAMS [WIDTHxHEIGHT]
# Times the best Vulkan device beside the CPU back end. PROGRAMS is the folder of caustic and frame-benchmark.
# It is a shell script so that the portable archive can run it where there is no Python.
set -eu

programs=$(realpath "$1")
size=${2:-1920x1080}
project=$(dirname "$(realpath "$0")")/..
table=$project/Examples/Effects/warm.cube
large=$((2 * ${size%x*}))x$((2 * ${size#*x}))
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export LC_ALL=C XDG_CACHE_HOME="$work" XDG_RUNTIME_DIR="${XDG_RUNTIME_DIR:-$work}"

# Usage: frame_seconds EFFECT...
# Prints a line for each: its name, and its seconds on the CPU, as a fragment shader, as a compute shader, and as one
# whose arithmetic may be fused.
frame_seconds() {
    "$programs/frame-benchmark" cpu,fragment,compute,fused pool.png pool.png "$table" "$@" >lines
    if [ "$(wc -l <lines)" != $# ]; then
        echo "Only $(wc -l <lines) of $# effects ran on every back end." >&2
        return 1
    fi
    sed -E 's/.*"effect" *: *"([^"]*\/)?([^".]*)[^[]*\[([^]]*)\].*/\2 \3/; s/,/ /g' lines
}

# Usage: milliseconds ARGUMENT...
# Prints the time that `caustic apply` takes.
milliseconds() {
    start=$(date +%s%N)
    "$programs/caustic" apply "$@"
    echo $((($(date +%s%N) - start) / 1000000))
}

# Usage: process_milliseconds ARGUMENT...
# Prints the median of three runs of `caustic apply`, after one that fills the caches.
process_milliseconds() {
    "$programs/caustic" apply pool.png "$@"
    for _ in 1 2 3; do milliseconds pool.png "$@"; done >runs
    sort -n runs | sed -n 2p
}

# Usage: process_row TITLE ARGUMENT...
process_row() {
    row="| $1 |"
    shift
    for backend in cpu vulkan auto; do
        process_milliseconds "$@" --backend $backend >median
        row="$row $(cat median) ms |"
    done
    echo "$row"
}

# Usage: frame_rate ARGUMENT...
# Prints the raw frames a second of a large animation: those that a long run has more than a short one, by its extra time.
frame_rate() {
    set -- large.png "$@" --fps 100 --format rgba -o /dev/null
    "$programs/caustic" apply "$@" --duration 0.02
    short=$(milliseconds "$@" --duration 0.02)
    for seconds in 0.08 0.3 1 4 16 40; do
        extra=$(($(milliseconds "$@" --duration $seconds) - short))
        [ $extra -lt 2000 ] || break
    done
    awk "BEGIN { printf \"%.1f\", (100 * $seconds - 2) * 1000 / ($extra > 0 ? $extra : 1) }"
}

# Usage: rate_row TITLE ARGUMENT...
rate_row() {
    title=$1
    shift
    echo "| $title | $(frame_rate "$@" --backend cpu) | $(frame_rate "$@" --backend vulkan) |"
}

"$programs/caustic" devices --backend vulkan
"$programs/caustic" apply --size "$size" -e "$project/Examples/pool.glsl" -o pool.png --backend cpu
"$programs/caustic" apply --size "$large" -e "$project/Examples/pool.glsl" -o large.png --backend cpu

# shellcheck disable=SC2046 # Each name is a word.
frame_seconds $("$programs/caustic" effects | cut -d ' ' -f 1) >built-in
frame_seconds "$project"/Benchmarks/Shaders/*.glsl >samples

printf '\n## One frame at %s\n\n| Shader | CPU | Fragment | Compute | Fused |\n| --- | --- | --- | --- | --- |\n' "$size"
awk '
    function row(title, cpu, fragment, compute, fused) {
        printf "| %s | %.2f ms | %.2f ms | %.2f ms | %.2f ms |\n", title, cpu * 1e3, fragment * 1e3, compute * 1e3, fused * 1e3
    }
    function mean(column) { return exp(logs[column] / count) }

    FILENAME == "samples" || $1 ~ /^(water|vignette|blur)$/ { row($1, $2, $3, $4, $5) }
    FILENAME == "built-in" {
        count++
        for (column = 2; column <= 5; column++) logs[column] += log($column)
    }
    END { row("Geometric mean of the " count " built in", mean(2), mean(3), mean(4), mean(5)) }
' built-in samples

printf '\n## Whole processes\n\n| Job | CPU | Vulkan | Auto |\n| --- | --- | --- | --- |\n'
process_row "Water, PNG to PNG" -e water -o wet.png
process_row "300 raw frames of water" -e water --duration 10 --format rgba -o /dev/null
process_row "300 raw frames of march" -e "$project/Benchmarks/Shaders/march.glsl" --duration 10 --format rgba -o /dev/null

printf '\n## Frames a second at %s\n\n| Effects | CPU | Vulkan |\n| --- | --- | --- |\n' "$large"
rate_row Water -e water
rate_row "Water, blur, vignette, grain and sharpen" -e water -e blur -e vignette -e grain -e sharpen
rate_row March -e "$project/Benchmarks/Shaders/march.glsl"
"$programs/frame-benchmark" compute large.png large.png "$table" >rate
awk -v bytes=$((4 * ${large%x*} * ${large#*x})) \
    '{ printf "| Reading back alone, at %.1f GB/s | | %.1f |\n", $1, $1 * 1e9 / bytes }' rate
