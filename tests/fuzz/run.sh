#!/usr/bin/env bash
# Installs missing packages, builds the fuzzer, and runs the named targets, or all of them, for FUZZ_SECONDS of
# processor time each (300). Corpora, logs and failing inputs are kept in build/fuzz/runs.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source packaging/dependencies.sh

install_missing "${BUILD_PACKAGES[@]}" "${FUZZ_PACKAGES[@]}"
cmake --preset fuzz --log-level=WARNING >&2
cmake --build --preset fuzz -j "$(nproc)" >&2
fuzzer=build/fuzz/tests/closeup_fuzz
runs=build/fuzz/runs

targets=("$@")
((${#targets[@]})) || mapfile -t targets < <("$fuzzer" --list)
status=0
for target in "${targets[@]}"; do
    echo "== $target"
    mkdir -p "$runs/$target"
    if ! "$fuzzer" --target="$target" --seeds="$runs/$target" --cpu-seconds="${FUZZ_SECONDS:-300}" \
        -max_len=8192 -mutate_depth=3 -timeout=300 -artifact_prefix="$runs/$target-" "$runs/$target" \
        2>"$runs/$target.log"; then
        tail -n 40 "$runs/$target.log"
        echo "To repeat it: $fuzzer --target=$target FILE"
        status=1
    fi
done
exit "$status"
