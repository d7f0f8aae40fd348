#!/bin/sh
# Usage: test-vulkan.sh FILTER VALIDATION-PREFIX DRIVER...
# Runs the Swift tests that match the filter on each Vulkan driver, which is given by its manifest.
# The validation layer is the prefix's, since Debian 12's does not follow work from one submission to the next.
set -eu

filter=$1
prefix=$(realpath "$2")
shift 2
layers=$(mktemp -d)
trap 'rm -rf "$layers"' EXIT
# Only the layer and the newer libstdc++ that it needs are taken from the prefix, whose other libraries would hide the system's.
ln -s "$prefix/lib/libVkLayer_khronos_validation.so" "$prefix/lib/libstdc++.so.6" "$layers"

for driver in "$@"; do
    echo "Testing on $driver"
    LD_LIBRARY_PATH=$layers VK_LAYER_PATH=$prefix/share/vulkan/explicit_layer.d VK_ICD_FILENAMES=$(realpath "$driver") \
        swift test --skip-build --filter "$filter"
done
