#!/bin/sh
# Usage: check-kernels.sh BUILD-FOLDER
# Of a function that several modules define, the linker keeps one copy, which any processor may then run. So each such
# function in the kernels for AVX2 and AVX-512 has to use only the instructions that the portable kernels' copy does.
set -eu
build=$1

mnemonics() {
    objdump --disassemble="$2" --no-show-raw-insn "$build/$1.build"/*.swift.o | awk '$1 ~ /^[0-9a-f]+:$/ { print $2 }' | sort -u
}

status=0
for module in CausticX86V3Kernels CausticX86V4Kernels; do
    symbols=$(nm --defined-only "$build/$module.build"/*.swift.o)
    for symbol in $(echo "$symbols" | awk -v module="$module" '$2 == "W" && !index($3, module) { print $3 }' | sort -u); do
        if [ "$(mnemonics "$module" "$symbol")" != "$(mnemonics CausticKernels "$symbol")" ]; then
            echo "$module has its own copy of $(swift demangle --compact "$symbol"), which other modules may use." >&2
            status=1
        fi
    done
done
exit $status
