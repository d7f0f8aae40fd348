#!/bin/sh
# Usage: fuzz.sh SECONDS [SUBJECT]...
# Runs libFuzzer on each subject of Tests/Fuzz, under AddressSanitizer. What it finds is left in .build/fuzz/found.
set -eu
seconds=$1
shift
[ $# -gt 0 ] || set -- scene checker dialect lowering table job picture
work=.build/fuzz
# The default linker, gold, fails on it.
swift build -c release --scratch-path $work --product fuzz --sanitize address -Xswiftc -sanitize=fuzzer -Xswiftc -DFUZZING \
    -Xswiftc -use-ld=lld
mkdir -p $work/found

status=0
for subject in "$@"; do
    corpus=$work/corpus/$subject
    mkdir -p "$corpus"
    case $subject in
        scene | checker) cp Examples/Scenes/*.swift Examples/Animations/*.swift Tests/OracleScenes/*.swift "$corpus" ;;
        dialect) for folder in Shaders Benchmarks/Shaders; do cp "$folder"/*.glsl "$corpus"; done ;;
        picture) for format in png apng gif webp jpeg; do
            case $format in png | jpeg) moving= ;; *) moving=--duration=0.1 ;; esac
            .build/release/caustic apply --size 26x14 -e plasma $moving -o "$corpus/seed.$format"
        done ;;
    esac
    [ ! -d "Tests/Fuzz/Seeds/$subject" ] || cp "Tests/Fuzz/Seeds/$subject"/* "$corpus"
    SUBJECT=$subject SWIFT_BACKTRACE=enable=no ASAN_OPTIONS=detect_leaks=0:allocator_may_return_null=1 \
        $work/release/fuzz -max_total_time="$seconds" -timeout=60 -rss_limit_mb=6144 -max_len=8192 -print_final_stats=1 \
        -artifact_prefix="$work/found/$subject-" "$corpus" || status=1
done
exit $status
