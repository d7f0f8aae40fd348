#!/bin/sh
# Usage: test-vulkan.sh FILTER VALIDATION-PREFIX DRIVER...
# Runs the Swift tests that match the filter on each Vulkan driver, which is given by its manifest.
# The validation layer is the prefix's, since Debian 12's does not follow work from one submission to the next.
set -eu

filter=$1
layers=$(mktemp -d)
trap 'rm -rf "$layers"' EXIT
# With a whole path, the library is found without the rest of the prefix hiding the system's libraries.
sed "s|\"libVkLayer|\"$(realpath "$2")/lib/libVkLayer|" "$2/share/vulkan/explicit_layer.d/VkLayer_khronos_validation.json" \
    >"$layers/validation.json"
shift 2

for driver in "$@"; do
    echo "Testing on $driver"
    VK_LAYER_PATH=$layers VK_ICD_FILENAMES=$(realpath "$driver") swift test --skip-build --filter "$filter"
done
