#!/usr/bin/env bash
# Builds the benchmark and runs the cases whose names hold any of the arguments; with none, all of them.
set -euo pipefail
cd "$(dirname "$0")/../.."
source packaging/dependencies.sh
install_missing "${BUILD_PACKAGES[@]}" git time
install_missing "${BENCH_PACKAGES[@]}" || echo "The rows that need SimGrid will not be measured." >&2
cmake --preset release --log-level=WARNING >&2
cmake --build --preset release --target closeup closeup_bench >&2

released=build/ee1baa4
if [[ ! -x $released/build/release/closeup ]]; then
    mkdir -p $released
    git archive ee1baa4 | tar -x -C $released
    (cd $released && cmake --preset release -DCLOSEUP_BUILD_TESTS=OFF --log-level=WARNING && cmake --build --preset release) >&2
fi
CLOSEUP_RELEASED=$PWD/$released/build/release/closeup exec build/release/tests/closeup_bench "$@"
