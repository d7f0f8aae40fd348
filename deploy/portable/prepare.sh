# shellcheck shell=sh
# Makes the programs in $top/bin ready to run. `top` is the archive's folder.
: "${top:?}"

# A process has one library of each name, and a GPU's driver is loaded into ours. An older libstdc++, zlib or libxcb
# from the archive would keep a newer driver from loading. So the machine's own libraries are used wherever it has
# them, and the archive only fills the gaps.
carried=$(cd "$top/lib" && echo lib*.so*)
found=$(LD_PRELOAD=$carried LD_TRACE_LOADED_OBJECTS=1 "$top/lib/zstd" 2>/dev/null || true)
for library in $carried; do
    case $found in
        *"$library => /"*) ;;
        *) export LD_LIBRARY_PATH="${LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}$top/lib/$library" ;;
    esac
done

if [ ! -d "$top/bin" ]; then
    unpacked=$(mktemp -d "$top/bin.XXXXXX")
    "$top/lib/zstd" --decompress --stdout "$top/lib/programs.tar.zst" | tar --extract --no-same-owner -C "$unpacked"
    chmod 755 "$unpacked"
    # Another first run may have got there sooner.
    mv --no-target-directory "$unpacked" "$top/bin" 2>/dev/null || rm -r "$unpacked"
fi
