#!/bin/sh
# Uses an installed Caustic: serves a card, and ripples a picture and a clip. test-package.sh runs it in a root, in a
# folder that has health.sh and pool.glsl.
set -eu

fail() { echo "$1" >&2 && exit 1; }

# Usage: psnr FILE FILE
# How alike two pictures or clips are, in whole decibels.
psnr() {
    ffmpeg -nostdin -i "$1" -i "$2" -lavfi '[0]format=gbrp[a];[1]format=gbrp[b];[a][b]psnr' -f null - 2>&1 |
        sed -n 's/.* average:\([0-9]*\)\..*/\1/p; s/.* average:inf.*/100/p'
}

templates=/usr/share/caustic/templates
export CAUSTIC_LISTEN=127.0.0.1:18470
CAUSTIC_TOKEN=token caustic serve --templates $templates &
service=$!
for _ in $(seq 60); do
    if ./health.sh 2>/dev/null; then break; fi
    sleep 0.5
done
curl --fail-with-body --silent --header 'Authorization: Bearer token' --output served.png \
    "http://$CAUSTIC_LISTEN/v1/templates/ArticleCard.png?title=Packaged"
kill $service
wait $service
caustic render $templates/ArticleCard.swift --set title=Packaged -o drawn.png
cmp served.png drawn.png

caustic apply --size 480x270 -e pool.glsl -o pool.png
caustic apply pool.png -o wet.png -e water --backend cpu
caustic apply pool.png -o wet-vulkan.png -e water --backend vulkan
[ "$(psnr wet.png pool.png)" -lt 30 ] || fail "The picture has no ripples."
[ "$(psnr wet.png wet-vulkan.png)" -ge 40 ] || fail "The back ends ripple the picture differently."

# A clip of the same picture begins as the picture does, less what two encodings lose.
ffmpeg -nostdin -v error -loop 1 -i pool.png -f lavfi -i sine -t 1 -crf 8 \
    -vf scale=out_color_matrix=bt709,format=yuv420p,setparams=colorspace=bt709 pool.mp4
caustic apply pool.mp4 -o wet.mp4 -e water
ffmpeg -nostdin -v error -i wet.mp4 -frames:v 1 first.png
[ "$(psnr first.png wet.png)" -ge 30 ] || fail "The clip is not rippled as the picture is, or its colours have shifted."
tracks=$(ffprobe -v error -show_entries stream=codec_type -of csv=p=0 wet.mp4 | xargs)
[ "$tracks" = "video audio" ] || fail "The clip has lost a track."
