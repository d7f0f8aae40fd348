#!/bin/sh
# Succeeds if the service in this container can render.
set -eu

address=${CAUSTIC_LISTEN:-8470}
exec curl --fail --silent --show-error --noproxy '*' --max-time 4 "http://127.0.0.1:${address##*:}/readyz"
