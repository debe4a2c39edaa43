#!/usr/bin/env bash
# Builds the benchmark and runs the cases whose names hold any of the arguments; with none, all of them.
set -euo pipefail
cd "$(dirname "$0")/../.."
source packaging/dependencies.sh
install_missing "${BUILD_PACKAGES[@]}"
install_missing "${BENCH_PACKAGES[@]}" || echo "The rows that need SimGrid will not be measured." >&2
cmake --preset release --log-level=WARNING >&2
cmake --build --preset release --target closeup closeup_bench >&2
exec build/release/tests/closeup_bench "$@"
