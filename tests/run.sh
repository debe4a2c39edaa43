#!/usr/bin/env bash
# Installs missing packages, builds, and runs every test. Arguments go to ctest, such as: -R core.routing
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source packaging/dependencies.sh

install_missing "${BUILD_PACKAGES[@]}" "${TEST_PACKAGES[@]}"
cmake --preset release --log-level=WARNING
cmake --build --preset release -j "$(nproc)"
ctest --preset release -j "$(nproc)" --no-tests=error "$@"
