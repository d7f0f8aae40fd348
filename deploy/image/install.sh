#!/bin/sh
# Usage: install.sh PACKAGE.deb
# Makes a bare Debian into the image: the package, drivers for GPUs, and a user.
set -eu

apt-get update -qq
# NVIDIA's driver, which the container runtime mounts, needs EGL and Xext. Mesa brings the LLVM that compiles shaders.
DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends \
    "$1" ca-certificates curl libegl1 libxext6 mesa-vulkan-drivers
apt-get clean
rm -rf /var/lib/apt/lists/*

useradd --uid 8470 --user-group --home-dir /var/lib/caustic --no-create-home --shell /usr/sbin/nologin caustic
install -d -o caustic -g caustic -m 700 /var/lib/caustic
