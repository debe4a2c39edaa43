#!/usr/bin/env bash
# Runs .ci/layers on small made-up trees.
set -euo pipefail
layers=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../.ci/layers")
root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT

# expect FILE INCLUDED [REASON]: the include is refused for that reason or, with none, allowed.
expect() {
    local output status=0 expected=${3:+1 $1:1: error: $3: $2}
    mkdir -p "$root"/{core,ui,app} "$root/$(dirname "$1")"
    echo "#include \"$2\"" >"$root/$1"
    output=$("$layers" "$root") || status=$?
    rm "$root/$1"
    [[ "$status $output" == "${expected:-0 }" ]] || { echo "$1 including $2 gave: $status $output"; exit 1; }
}

expect core/engine/a.cpp core/model/b.h
expect ui/features/jobs/a.cpp ui/features/jobs/b.h
expect app/a.cpp ui/features/jobs/b.h
expect core/model/a.h core/engine/b.h "includes a later layer"
expect ui/map/a.cpp ui/shell/b.h "includes a later layer"
expect ui/features/jobs/a.cpp ui/features/traffic/b.h "includes another feature"
expect core/model/a.cpp core/model/../io/b.h "a file or its include is in no layer"
