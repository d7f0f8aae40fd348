#!/bin/sh
# Usage: test-package.sh PACKAGE.deb
# Takes the Dockerfile's steps in a bare Debian 12, and renders there as the image's user. It needs root.
set -eu

package=$(realpath "$1")
cd "$(dirname "$0")/.."
root=$(mktemp -d)
service=
clean_up() {
    [ -z "$service" ] || kill "$service"
    umount --quiet "$root/proc" || true
    rm -rf --one-file-system "$root"
}
trap clean_up EXIT
chmod 755 "$root"

# shellcheck disable=SC2016 # The format is apt's own.
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Codename: bookworm' | head -n 1)
debootstrap --variant=minbase bookworm "$root" "$mirror" >/dev/null
cp /etc/hosts "$root/etc"
cp "$package" deploy/image/install.sh deploy/image/health.sh "$root/tmp"
mount -t proc proc "$root/proc"
chroot "$root" /tmp/install.sh "/tmp/$(basename "$package")" >/dev/null

settings=$(sed -n 's/^ENV //p' deploy/Dockerfile)
user=$(sed -n 's/^USER //p' deploy/Dockerfile)
# shellcheck disable=SC2086 # Each setting is a word.
set -- chroot --userspec="$user" "$root" env -i PATH=/usr/bin $settings CAUSTIC_LISTEN=127.0.0.1:18470
"$@" CAUSTIC_TOKEN=token caustic serve --templates /usr/share/caustic/templates &
service=$!
for _ in $(seq 60); do
    if "$@" /tmp/health.sh 2>/dev/null; then break; fi
    sleep 0.5
done

"$@" curl --fail-with-body --silent --header 'Authorization: Bearer token' --output /tmp/served.png \
    'http://127.0.0.1:18470/v1/templates/ArticleCard.png?title=Packaged'
"$@" caustic render /usr/share/caustic/templates/ArticleCard.swift --set title=Packaged -o /tmp/drawn.png
cmp "$root/tmp/served.png" "$root/tmp/drawn.png"
"$@" caustic apply /tmp/drawn.png -o /tmp/wet.jpg -e water --backend vulkan
kill "$service"
wait "$service"
service=
echo "The package renders in a bare Debian 12."
