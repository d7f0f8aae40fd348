#!/bin/sh
# Usage: build.sh PROGRAM FOLDER
# Writes caustic_VERSION_ARCH.deb into the folder.
set -eu
umask 022

program=$(realpath "$1")
mkdir -p "$2"
output=$(realpath "$2")
here=$(dirname "$(realpath "$0")")
version=$("$program" --version | cut -d ' ' -f 2)
architecture=$(dpkg --print-architecture)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

install -D --strip "$program" root/usr/bin/caustic
install -D -m 644 "$here/../caustic.service" root/lib/systemd/system/caustic.service
install -D -m 644 "$here/../gpu.conf" root/usr/share/caustic/gpu.conf
install -D -m 644 "$here/caustic.bash" root/usr/share/bash-completion/completions/caustic
install -D -m 644 "$here/caustic.zsh" root/usr/share/zsh/vendor-completions/_caustic
install -D -m 644 "$here/caustic.fish" root/usr/share/fish/vendor_completions.d/caustic.fish
install -D -m 644 -t root/usr/share/caustic/templates "$here"/../../Examples/Scenes/*.swift
install -D -t root/DEBIAN "$here/postinst" "$here/prerm"
mkdir -p root/usr/share/man/man1
"$here/manual.sh" "$program" >root/usr/share/man/man1/caustic.1
gzip -9n root/usr/share/man/man1/caustic.1

# Packages' names differ between systems, so dpkg-shlibdeps finds them. It cannot see the libraries that the program
# opens as it runs, so an empty library is linked to those.
cc -shared -x c /dev/null -o late.so -Wl,--no-as-needed -lcsv -lcurl -licuuc -lmicrohttpd -lnats -lrsvg-2 -lsqlite3 -lvulkan \
    -lavif -ldav1d -lde265 -ljxl -lqrencode -ltiff
# It insists on a source package.
mkdir debian
touch debian/control
libraries=$(dpkg-shlibdeps -O --warnings=0 root/usr/bin/caustic late.so)
fonts=$(awk '$1 == "build" && $2 ~ /^fonts-|qtawesome/ { printf ", %s", $2 }' "$here/../../Scripts/packages.txt")
cat >root/DEBIAN/control <<EOF
Package: caustic
Version: $version
Architecture: $architecture
Maintainer: The Caustic project
Installed-Size: $(du -sk root | cut -f 1)
Section: graphics
Priority: optional
Depends: ${libraries#shlibs:Depends=}, ffmpeg (>= 7:5.1)$fonts
Recommends: libllvm19 | libllvm20 | libllvm18 | libllvm17 | libllvm16 | libllvm15 | libllvm14
Suggests: mesa-vulkan-drivers
Description: SwiftUI-style views, pictures and video through GLSL shaders
 A command and a service that draw social cards and apply effects, with no
 display, on a GPU or on the processor.
EOF
dpkg-deb --root-owner-group -Zzstd -z9 --build root "$output/caustic_${version}_$architecture.deb"
