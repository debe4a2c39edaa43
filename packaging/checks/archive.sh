#!/usr/bin/env bash
# archive.sh ARCHIVE.tar.xz [RELEASE...]
# As root: unpacks the archive on minimal Debian systems, by default 12 and 13. With nothing installed, a user who is
# not root must do the main job there and open the window.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/bare_system.sh"
releases=("${@:2}")
((${#releases[@]})) || releases=(bookworm trixie)
as_nobody=(setpriv --reuid=65534 --regid=65534 --clear-groups env HOME=/tmp)

for release in "${releases[@]}"; do
    root=$work/$release
    make_system "$release" "$root"
    mkdir "$root/opt/my tools"
    tar -xf "$1" -C "$root/opt/my tools" --strip-components=1
    ln -s "/opt/my tools/closeup" "$root/usr/local/bin"
    inside "$root" "${as_nobody[@]}" main_job.sh closeup
    opens_window "$root" "${as_nobody[@]}" LANG=de_DE.UTF-8 closeup no-rails --language zh_CN
    echo "The archive works on a minimal Debian $release."
done
