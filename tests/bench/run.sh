#!/usr/bin/env bash
# Builds the benchmark and runs the cases whose names hold any of the arguments; with none, all of them.
set -euo pipefail
cd "$(dirname "$0")/../.."
cmake --preset release --log-level=WARNING >&2
cmake --build --preset release --target closeup_bench >&2
exec build/release/tests/closeup_bench "$@"
