#!/usr/bin/env bash
# Installs missing packages, builds Closeup, and runs it with the given arguments.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
source "$root/packaging/dependencies.sh"

install_missing "${BUILD_PACKAGES[@]}"
(cd "$root" && cmake --preset release -DCMAKE_COMPILE_WARNING_AS_ERROR=OFF --log-level=WARNING &&
    cmake --build --preset release --target closeup -j "$(nproc)") >&2
closeup=$root/build/release/closeup

if (($# == 0)) && [[ -z ${DISPLAY:-}${WAYLAND_DISPLAY:-} ]]; then
    echo "There is no display, so the window cannot open." >&2
    echo "Writing the default scenario's picture and CSV files to $PWD/closeup-out instead." >&2
    "$closeup" solve busy-day --out closeup-out
    exec "$closeup" render busy-day --out closeup-out/map.png
fi
exec "$closeup" "$@"
