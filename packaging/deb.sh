#!/usr/bin/env bash
# Installs missing packages, builds Closeup, and makes its Debian package. Prints the package's path.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source packaging/dependencies.sh

install_missing "${DEB_PACKAGES[@]}"
version=$(packaging/quickstart.sh --version | cut -d' ' -f2)
(umask 022 && cpack --config build/release/CPackConfig.cmake -B build/package) >&2
echo "$PWD/build/package/closeup_${version}_$(dpkg --print-architecture).deb"
