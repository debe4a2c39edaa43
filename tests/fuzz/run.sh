#!/usr/bin/env bash
# Installs missing packages, builds the fuzzer, and runs it on the named parsers, or on all of them, for FUZZ_SECONDS of
# processor time each (150), FUZZ_JOBS at a time (one for each core). Corpora, logs and failing inputs are kept in
# build/fuzz/runs.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source packaging/dependencies.sh

jobs=${FUZZ_JOBS:-$(nproc)}
install_missing "${BUILD_PACKAGES[@]}" "${FUZZ_PACKAGES[@]}"
cmake --preset fuzz --log-level=WARNING >&2
cmake --build --preset fuzz -j "$(nproc)" >&2
export fuzzer=build/fuzz/tests/closeup_fuzz
# Whole stacks for each allocation, and the entropic schedule, would take a third of the time.
export ASAN_OPTIONS=malloc_context_size=3
export ASAN_SYMBOLIZER_PATH=/usr/bin/llvm-symbolizer-19

fuzz_parser() {
    local corpus=build/fuzz/runs/$1
    mkdir -p "$corpus"
    "$fuzzer" --parser="$1" --seeds="$corpus" --cpu-seconds="${FUZZ_SECONDS:-150}" -max_len=8192 -mutate_depth=3 \
        -entropic=0 -timeout=1200 -artifact_prefix="$corpus-" "$corpus" 2>"$corpus.log" && return
    tail -n 40 "$corpus.log"
    echo "$1 failed. To repeat it: $fuzzer --parser=$1 FILE"
    return 1
}
export -f fuzz_parser

parsers=("$@")
((${#parsers[@]})) || mapfile -t parsers < <("$fuzzer" --list)
printf '%s\n' "${parsers[@]}" | xargs -P "$jobs" -I PARSER bash -c 'fuzz_parser PARSER'
