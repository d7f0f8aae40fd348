#!/bin/sh
# Usage: build.sh PROGRAMS FOLDER
# Writes caustic-VERSION-ARCH.tar.gz into the folder. PROGRAMS is the folder of caustic and frame-benchmark.
set -eu
umask 022

programs=$(realpath "$1")
mkdir -p "$2"
output=$(realpath "$2")
cd "$(dirname "$0")/../.."
name=caustic-$("$programs/caustic" --version | cut -d ' ' -f 2)-$(uname -m)
archive=$output/$name.tar.gz
largest_size=50000000
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
top=$work/$name

# Usage: carry_licence FILE
carry_licence() {
    # dpkg knows some files by their paths from before /lib was merged into /usr.
    file=$(realpath "$1")
    owner=$(dpkg-query --search "$file" 2>/dev/null || dpkg-query --search "${file#/usr}")
    package=${owner%%:*}
    install -D -m 644 "/usr/share/doc/$package/copyright" "$top/licences/$package"
}

install -D -t "$top" deploy/portable/caustic deploy/portable/report
install -D -m 644 -t "$top/lib" deploy/portable/prepare.sh
cp -r --parents Benchmarks/gpu.sh Benchmarks/Shaders Examples/pool.glsl Examples/Effects/warm.cube "$top"

# The two programs have most of their bytes in common. gzip cannot see that and zstd can, but a bare machine has only
# gzip, so zstd goes along.
zstd=$(command -v zstd)
install "$zstd" "$top/lib/zstd"
carry_licence "$zstd"
install -D --strip -t "$work/bin" "$programs/caustic" "$programs/frame-benchmark"
tar --create --directory "$work/bin" caustic frame-benchmark | zstd --quiet -12 --long=27 -o "$top/lib/programs.tar.zst"

# The program opens libcsv, libqrencode and the Vulkan loader as it runs. NVIDIA's driver needs the others, even with no display.
opened_late="libcsv.so.3 libqrencode.so.4 libvulkan.so.1 libEGL.so.1 libX11.so.6 libXext.so.6"
for program in "$work"/bin/* "$zstd"; do
    LD_PRELOAD=$opened_late LD_TRACE_LOADED_OBJECTS=1 "$program"
done | awk '$2 == "=>" { print $1, $3 }' | sort -u >"$work/libraries"
for library in $opened_late; do
    grep -q "^$library /" "$work/libraries" || { echo "$library is not installed." >&2 && exit 1; }
done

# Each library has a folder to itself, so that prepare.sh can offer any of them without the rest.
while read -r library path; do
    # glibc's parts work only with the machine's own dynamic linker.
    case $library in libc.so.* | libm.so.* | libdl.so.* | libpthread.so.* | libresolv.so.* | librt.so.*) continue ;; esac
    install -D -m 644 "$path" "$top/lib/$library/$library"
    carry_licence "$path"
done <"$work/libraries"

tar --create --gzip --owner 0 --group 0 --directory "$work" --file "$archive" "$name"
size=$(wc -c <"$archive")
echo "Wrote $archive, of $((size / 1000000)) MB"
if [ "$size" -ge $largest_size ]; then
    echo "The archive must be under $((largest_size / 1000000)) MB." >&2
    exit 1
fi
